#include "views/widgets/flat_style.hpp"

#include <QPainter>
#include <QStyleOption>

#include "views/widgets/icons.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

constexpr int control_height = 26;
constexpr int arrow_size = 10;

bool is(const QStyleOption& option, QStyle::StateFlag flag) { return option.state.testFlag(flag); }

void draw_field(QPainter& painter, const QRect& box, const QBrush& fill, const QColor& edge) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(edge);
  painter.setBrush(fill);
  painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
  painter.restore();
}

QColor edge_of(const QStyleOption& option) {
  if (is(option, QStyle::State_HasFocus)) return theme().accent;
  return is(option, QStyle::State_MouseOver) && is(option, QStyle::State_Enabled) ? theme().muted : theme().rule;
}

void draw_arrow(QPainter& painter, const QRect& box) {
  const QPointF corner = QRectF(box).center() - QPointF(arrow_size, arrow_size) / 2;
  draw_glyph(painter, Glyph::Unfolded, {corner, QSizeF(arrow_size, arrow_size)}, theme().muted);
}

void draw_tab(QPainter& painter, const QStyleOption& option) {
  const bool selected = is(option, QStyle::State_Selected);
  if (!selected && !is(option, QStyle::State_MouseOver)) return;
  const QRect& box = option.rect;
  painter.fillRect(box.left() + space::tight, box.bottom() - 2, box.width() - 2 * space::tight, 3,
                   selected ? theme().accent : theme().rule);
}

}  // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
  const bool pressed = is(*option, State_Sunken) || is(*option, State_On);
  switch (element) {
    case PE_PanelButtonCommand:
      return draw_field(*painter, option->rect, pressed ? option->palette.highlight() : option->palette.button(),
                        edge_of(*option));
    case PE_PanelButtonTool:
      if (!is(*option, State_AutoRaise)) return drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
      return draw_field(*painter, option->rect,
                        pressed ? option->palette.highlight() : QBrush(translucent(theme().text, 0.08)),
                        Qt::transparent);
    case PE_PanelLineEdit: return draw_field(*painter, option->rect, option->palette.base(), edge_of(*option));
    case PE_IndicatorCheckBox:
      draw_field(*painter, option->rect, pressed ? theme().npu.fill : theme().canvas,
                 is(*option, State_HasFocus) ? theme().text : theme().muted);
      if (pressed) draw_glyph(*painter, Glyph::Tick, option->rect.adjusted(1, 1, -1, -1), theme().npu.text);
      return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
  }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
  const QRect& box = option->rect;
  switch (element) {
    case CE_TabBarTabShape: return draw_tab(*painter, *option);
    case CE_TabBarTabLabel: {
      QStyleOptionTab tab = *qstyleoption_cast<const QStyleOptionTab*>(option);
      if (!is(tab, State_Selected)) tab.palette.setColor(QPalette::WindowText, theme().muted);
      return QProxyStyle::drawControl(element, &tab, painter, widget);
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
      painter->fillRect(box, theme().canvas);
      return painter->fillRect(box.left(), box.bottom(), box.width(), 1, theme().rule);
    case CE_HeaderLabel: {
      QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
      header.palette.setColor(QPalette::ButtonText, theme().muted);
      return QProxyStyle::drawControl(element, &header, painter, widget);
    }
    case CE_ComboBoxLabel: {
      // The boards of one maker differ at the ends of their names.
      QStyleOptionComboBox list = *qstyleoption_cast<const QStyleOptionComboBox*>(option);
      const int room = subControlRect(CC_ComboBox, &list, SC_ComboBoxEditField, widget).width();
      list.currentText = list.fontMetrics.elidedText(list.currentText, Qt::ElideMiddle, room);
      return QProxyStyle::drawControl(element, &list, painter, widget);
    }
    case CE_Splitter: return painter->fillRect(box, theme().rule);
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: return painter->fillRect(box, theme().window);
    case CE_MenuBarItem:
      painter->fillRect(box, is(*option, State_Selected) ? option->palette.highlight() : QBrush(theme().window));
      return drawItemText(painter, box, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette, true,
                          qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::WindowText);
    default: QProxyStyle::drawControl(element, option, painter, widget);
  }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
  if (control == CC_ComboBox) {
    draw_field(*painter, option->rect, option->palette.button(), edge_of(*option));
    return draw_arrow(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget));
  }
  if (control == CC_ScrollBar) {
    painter->fillRect(option->rect, theme().canvas);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->minimum == bar->maximum)
      return;
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    return draw_field(*painter, slider, translucent(theme().muted, is(*option, State_MouseOver) ? 0.7 : 0.4),
                      Qt::transparent);
  }
  const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
  if (control != CC_ToolButton || button == nullptr || !button->features.testFlag(QStyleOptionToolButton::HasMenu))
    return QProxyStyle::drawComplexControl(control, option, painter, widget);
  // Fusion would squeeze the menu's arrow into the corner of the label.
  if (!is(*option, State_AutoRaise) || is(*option, State_MouseOver))
    drawPrimitive(PE_PanelButtonTool, option, painter, widget);
  QStyleOptionToolButton label = *button;
  label.rect.adjust(space::tight, 0, -arrow_size - space::normal, 0);
  drawControl(CE_ToolButtonLabel, &label, painter, widget);
  draw_arrow(*painter, {label.rect.topRight(), option->rect.bottomRight() - QPoint(space::tight, 0)});
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
  switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_HeaderMargin: return space::tight + 2;
    case PM_ScrollBarExtent: return 11;
    case PM_TabBarTabHSpace: return 2 * space::normal;
    case PM_TabBarTabVSpace: return space::wide + space::tight;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap: return 0;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin: return space::tight;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
  }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* reply) const {
  // A list drops down, and so never covers the fields beside it.
  if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
  return QProxyStyle::styleHint(hint, option, widget, reply);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
  QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
  if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option); type == CT_ToolButton && button) {
    const bool has_menu = button->features.testFlag(QStyleOptionToolButton::HasMenu);
    usual.rwidth() += space::tight + (has_menu ? space::tight : 0);
  }
  // Qt measures a list's items by their ink, which is a little less than they need to be drawn whole.
  if (type == CT_ComboBox) usual.rwidth() += space::tight;
  const bool is_control = type == CT_ToolButton || type == CT_ComboBox || type == CT_LineEdit || type == CT_PushButton;
  return is_control ? usual.expandedTo({0, control_height}) : usual;
}

}  // namespace telltale::desktop
