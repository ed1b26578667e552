#include <iostream>

#include "engine/base/version.hpp"

int main() { std::cout << telltale::version() << '\n'; }
