<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 可取以下值之一：%2。</translation>
    </message>
    <message>
        <source>See how your model runs on Arm Ethos-U</source>
        <translation>看看您的模型在 Arm Ethos-U 上如何运行</translation>
    </message>
    <message>
        <source>A model to open. A compiled one may be followed by its source and their debug database.</source>
        <translation>要打开的模型。已编译的模型后面可以跟上其源模型和调试数据库。</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system、light 或 dark。</translation>
    </message>
    <message>
        <source>One of these: %1.</source>
        <translation>以下之一：%1。</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1280x720.</source>
        <translation>窗口大小，如 1280x720。</translation>
    </message>
    <message>
        <source>Select the first operator that this search finds.</source>
        <translation>选中此搜索找到的第一个算子。</translation>
    </message>
    <message>
        <source>Then run the command with these keys, such as Alt+2. May be repeated.</source>
        <translation>随后执行该快捷键对应的命令，如 Alt+2。可多次指定。</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has settled, and quit.</source>
        <translation>窗口就绪后保存截图并退出。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Only one model can be opened at a time.</source>
        <translation>一次只能打开一个模型。</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x720.</source>
        <translation>--size 须为宽和高，如 1280x720。</translation>
    </message>
    <message>
        <source>A graph is exported as .svg or .png.</source>
        <translation>图只能导出为 .svg 或 .png。</translation>
    </message>
    <message>
        <source>No command that can run now has the keys %1.</source>
        <translation>当前可用的命令中没有快捷键为 %1 的。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. telltale-cli works without one.</source>
        <translation>没有可用于打开窗口的显示设备。telltale-cli 不需要显示设备。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose the &amp;target</source>
        <translation>选择目标(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Named targets</source>
        <translation>已命名的目标(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation>固定到 CPU(&amp;P)</translation>
    </message>
    <message>
        <source>Pa&amp;sses</source>
        <translation>编译遍(&amp;S)</translation>
    </message>
    <message>
        <source>Keep as the &amp;baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>Verify on my own &amp;inputs…</source>
        <translation>用自己的输入验证(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Cancel, or clear the selection</source>
        <translation>取消，或清除选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save this target…</source>
        <translation>保存此目标(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Forget %1</source>
        <translation>删除 %1(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Link through a &amp;debug database…</source>
        <translation>通过调试数据库关联(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Export for &amp;firmware…</source>
        <translation>导出到固件(&amp;F)…</translation>
    </message>
    <message>
        <source>Export the &amp;graph as an image…</source>
        <translation>将图导出为图片(&amp;G)…</translation>
    </message>
    <message>
        <source>Copy the co&amp;mmand line</source>
        <translation>复制命令行(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>下一条发现(&amp;N)</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>上一条发现</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Next &amp;hit</source>
        <translation>下一个匹配项(&amp;H)</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>&amp;Offset, index or UID…</source>
        <translation>偏移、索引或 UID(&amp;O)…</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Left neighbour</source>
        <translation>左侧相邻节点</translation>
    </message>
    <message>
        <source>Right neighbour</source>
        <translation>右侧相邻节点</translation>
    </message>
    <message>
        <source>Counterpart</source>
        <translation>对应算子</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>编译(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;About Telltale</source>
        <translation>关于 Telltale(&amp;A)</translation>
    </message>
    <message>
        <source>About Telltale</source>
        <translation>关于 Telltale</translation>
    </message>
    <message>
        <source>Telltale %1

An inspector, compiler and simulator for models on Arm Ethos-U NPUs. Times are estimates, and nothing runs on hardware.

Licensed under Apache 2.0. Built with Qt and Graphviz.</source>
        <translation>Telltale %1

面向 Arm Ethos-U NPU 模型的查看器、编译器和模拟器。时间均为估算值，不会在硬件上运行任何内容。

以 Apache 2.0 许可发布。使用 Qt 和 Graphviz 构建。</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Fit &amp;all</source>
        <translation>显示全图(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the selection</source>
        <translation>缩放到所选内容(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Model properties</source>
        <translation>模型属性(&amp;M)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Colouring</source>
        <translation>着色(&amp;C)</translation>
    </message>
    <message>
        <source>Show attributes</source>
        <translation>显示属性</translation>
    </message>
    <message>
        <source>Show weights</source>
        <translation>显示权重</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>The wheel zooms</source>
        <translation>滚轮缩放</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>%1 is on the CPU</source>
        <translation>%1 在 CPU 上运行</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s) on the CPU</source>
        <translation>
            <numerusform>%n 个算子在 CPU 上运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>第一个：%1</translation>
    </message>
    <message>
        <source>Cannot decode</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>无法给出建议</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>级联</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n 个算子</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>%1 in the baseline</source>
        <translation>基线中为 %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>MAC use</source>
        <translation>MAC 利用率</translation>
    </message>
    <message>
        <source>Time (est.)</source>
        <translation>时间（估算）</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The model has no operators.</source>
        <translation>模型中没有算子。</translation>
    </message>
    <message>
        <source>This file is already compiled. Open its source model to see this.</source>
        <translation>此文件已编译。请打开其源模型以查看此内容。</translation>
    </message>
    <message>
        <source>Not compiled yet.</source>
        <translation>尚未编译。</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Every operator meets every rule.</source>
        <translation>所有算子都满足所有规则。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, so there are no commands.</source>
        <translation>NPU 上没有运行任何内容，因此没有命令。</translation>
    </message>
    <message>
        <source>No operator matches.</source>
        <translation>没有匹配的算子。</translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation>正在解码…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Cancelled: compile again</source>
        <translation>已取消：重新编译</translation>
    </message>
    <message>
        <source>%1 of %2 on NPU</source>
        <translation>%1/%2 在 NPU 上</translation>
    </message>
    <message>
        <source>Operators folded away: %1</source>
        <translation>被折叠掉的算子：%1</translation>
    </message>
    <message>
        <source>%1 on CPU</source>
        <translation>%1 个在 CPU 上</translation>
    </message>
    <message>
        <source>Go to the next one (F8)</source>
        <translation>转到下一个 (F8)</translation>
    </message>
    <message>
        <source>Time unknown</source>
        <translation>时间未知</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>about %1 + CPU time</source>
        <translation>约 %1 + CPU 时间</translation>
    </message>
    <message>
        <source>SRAM %1</source>
        <translation>SRAM %1</translation>
    </message>
    <message>
        <source>Flash %1</source>
        <translation>闪存 %1</translation>
    </message>
    <message>
        <source>DRAM %1</source>
        <translation>DRAM %1</translation>
    </message>
    <message>
        <source>against the baseline</source>
        <translation>与基线相比</translation>
    </message>
    <message>
        <source>The baseline has SRAM %1 and takes %2. Click to drop it.</source>
        <translation>基线占用 SRAM %1，耗时 %2。点击可移除基线。</translation>
    </message>
    <message>
        <source>Linked to its source</source>
        <translation>已关联源模型</translation>
    </message>
    <message>
        <source>Link to the source…</source>
        <translation>关联源模型…</translation>
    </message>
    <message>
        <source>With the source model and its debug database, each operation is traced to its layer.</source>
        <translation>有了源模型及其调试数据库，每个操作都能追溯到所属的层。</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Verify on the simulator (Ctrl+R)</source>
        <translation>在模拟器上验证 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Could not verify</source>
        <translation>无法验证</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Results differ</source>
        <translation>结果不一致</translation>
    </message>
    <message>
        <source>Breaks a rule</source>
        <translation>违反规则</translation>
    </message>
    <message>
        <source>Partly verified</source>
        <translation>部分已验证</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>大小为 %1 的二进制文件。</translation>
    </message>
    <message>
        <source>Tensor arena:</source>
        <translation>张量区：</translation>
    </message>
    <message numerus="yes">
        <source>%n NPU operation(s)</source>
        <translation>
            <numerusform>%n 个 NPU 操作</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large for a PNG picture. Export it as SVG.</source>
        <translation>此图太大，无法存为 PNG 图片。请导出为 SVG。</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>滚动缓冲区</translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s)</source>
        <translation>
            <numerusform>另有 %n 条发现</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Remedy:</source>
        <translation>解决办法：</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
    <message numerus="yes">
        <source>made from %n operator(s)</source>
        <translation>
            <numerusform>由 %n 个算子合成</numerusform>
        </translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>SRAM traffic</source>
        <translation>SRAM 流量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>SRAM in use</source>
        <translation>SRAM 占用</translation>
    </message>
    <message>
        <source>Encoded weights</source>
        <translation>编码后的权重</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>custom options</source>
        <translation>自定义选项</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>内存模式</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>权重位于</translation>
    </message>
    <message>
        <source>Tensors in</source>
        <translation>张量位于</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>按通道</translation>
    </message>
    <message>
        <source>%1 along axis %2</source>
        <translation>沿轴 %2 共 %1 个</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values (sampled)</source>
        <translation>值（抽样）</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值占比</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>声明为</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>encoded</source>
        <translation>已编码</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>(tensor %1)</source>
        <translation>（张量 %1）</translation>
    </message>
    <message>
        <source>Image classifier</source>
        <translation>图像分类器</translation>
    </message>
    <message>
        <source>Object detector</source>
        <translation>目标检测器</translation>
    </message>
    <message>
        <source>Too little SRAM</source>
        <translation>SRAM 不足</translation>
    </message>
    <message>
        <source>Keyword spotter</source>
        <translation>关键词识别</translation>
    </message>
    <message>
        <source>Left in float32, which the NPU cannot run.</source>
        <translation>仍为 float32，NPU 无法运行。</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>most SRAM</source>
        <translation>SRAM 最多</translation>
    </message>
    <message>
        <source>most MACs</source>
        <translation>MAC 最多</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>A TOSA model has no CPU fallback: all of it must run on the NPU.</source>
        <translation>TOSA 模型无法回退到 CPU：必须全部在 NPU 上运行。</translation>
    </message>
    <message>
        <source>The model does not compile. Findings says why.</source>
        <translation>模型无法编译。原因见“发现”。</translation>
    </message>
    <message>
        <source>%1 cannot run</source>
        <translation>%1 个无法运行</translation>
    </message>
    <message>
        <source>Cannot run on this NPU</source>
        <translation>无法在此 NPU 上运行</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>导出%1…</translation>
    </message>
    <message>
        <source>CPU and &amp;limits…</source>
        <translation>CPU 与上限(&amp;L)…</translation>
    </message>
    <message>
        <source>Allow &amp;approximate lowerings</source>
        <translation>允许近似转换(&amp;A)</translation>
    </message>
    <message>
        <source>Allow live &amp;weights, untried on hardware</source>
        <translation>允许运行时权重，未经硬件验证(&amp;W)</translation>
    </message>
    <message>
        <source>Judge with&amp;out the NPU</source>
        <translation>按无 NPU 评估(&amp;O)</translation>
    </message>
    <message>
        <source>%1 cycles, %2 of the time</source>
        <translation>%1 个周期，占时间的 %2</translation>
    </message>
    <message>
        <source>About %1 instructions, %2 of the time</source>
        <translation>约 %1 条指令，占时间的 %2</translation>
    </message>
    <message>
        <source>Time: %1.</source>
        <translation>时间：%1。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>张量区占用 %1。</translation>
    </message>
    <message>
        <source>The NPU&apos;s cache.</source>
        <translation>NPU 的缓存。</translation>
    </message>
    <message>
        <source>The file takes %1.</source>
        <translation>文件占用 %1。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Assumes</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Compare with another &amp;file…</source>
        <translation>与另一个文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Verify again</source>
        <translation>重新验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run on a picture, sound or array…</source>
        <translation>用图片、声音或数组运行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Change the input &amp;size…</source>
        <translation>更改输入尺寸(&amp;S)…</translation>
    </message>
    <message>
        <source>Use &amp;integer inputs and outputs</source>
        <translation>使用整数输入和输出(&amp;I)</translation>
    </message>
    <message>
        <source>Use channels-&amp;last inputs and outputs</source>
        <translation>使用通道在后的输入和输出(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep one signature</source>
        <translation>只保留一个签名(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quantise…</source>
        <translation>量化(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Measure the error against a float model…</source>
        <translation>对照浮点模型测量误差(&amp;M)…</translation>
    </message>
    <message>
        <source>S&amp;tand-in</source>
        <translation>替身模型(&amp;T)</translation>
    </message>
    <message>
        <source>Remove &amp;all edits</source>
        <translation>移除所有编辑(&amp;A)</translation>
    </message>
    <message>
        <source>Sa&amp;ve the edited model…</source>
        <translation>保存编辑后的模型(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;End the model at this operator</source>
        <translation>让模型在此算子处结束(&amp;E)</translation>
    </message>
    <message>
        <source>Start the model a&amp;fter this operator</source>
        <translation>让模型从此算子之后开始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cut at tensors…</source>
        <translation>在张量处裁剪(&amp;C)…</translation>
    </message>
    <message>
        <source>Cut the &amp;decoding</source>
        <translation>裁掉解码部分(&amp;D)</translation>
    </message>
    <message>
        <source>ReLU for %1</source>
        <translation>用 ReLU 代替 %1</translation>
    </message>
    <message>
        <source>int8 for int16 or float</source>
        <translation>用 int8 代替 int16 或浮点</translation>
    </message>
    <message>
        <source>Other channels in this layer…</source>
        <translation>更改此层的通道数…</translation>
    </message>
    <message>
        <source>Click to remove this edit</source>
        <translation>单击以移除此编辑</translation>
    </message>
    <message>
        <source>Model in the C fi&amp;le</source>
        <translation>C 文件中的模型(&amp;L)</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处变化</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处变化</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edits: %1</source>
        <translation>编辑：%1</translation>
    </message>
    <message>
        <source>&amp;User guide</source>
        <translation>用户指南(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Layers under the graph</source>
        <translation>在图下方显示层表</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>Expand or collapse</source>
        <translation>展开或收起</translation>
    </message>
    <message>
        <source>Collapse group</source>
        <translation>收起分组</translation>
    </message>
    <message>
        <source>Collapse into blocks</source>
        <translation>收起为块</translation>
    </message>
    <message>
        <source>Collapse every NPU subgraph</source>
        <translation>收起所有 NPU 子图</translation>
    </message>
    <message>
        <source>Expand every group</source>
        <translation>展开所有分组</translation>
    </message>
    <message>
        <source>Give this graph the whole width</source>
        <translation>让此图占满整个宽度</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Block ×%1</source>
        <translation>块 ×%1</translation>
    </message>
    <message>
        <source>NPU subgraph %1</source>
        <translation>NPU 子图 %1</translation>
    </message>
    <message>
        <source>This takes a change of setting.</source>
        <translation>这需要更改设置。</translation>
    </message>
    <message>
        <source>This takes an edit of the model, which Telltale can make.</source>
        <translation>这需要编辑模型，Telltale 可以代为完成。</translation>
    </message>
    <message>
        <source>This takes a change to the firmware.</source>
        <translation>这需要修改固件。</translation>
    </message>
    <message>
        <source>This takes a new export of the model.</source>
        <translation>这需要重新导出模型。</translation>
    </message>
    <message>
        <source>This takes retraining.</source>
        <translation>这需要重新训练。</translation>
    </message>
    <message>
        <source>Estimated from a compile with the change: %1.</source>
        <translation>根据更改后的一次编译估算：%1。</translation>
    </message>
    <message>
        <source>Quantisation error</source>
        <translation>量化误差</translation>
    </message>
    <message>
        <source>Check after the edits</source>
        <translation>编辑后需检查</translation>
    </message>
    <message>
        <source>Quantise…</source>
        <translation>量化…</translation>
    </message>
    <message>
        <source>Try a stand-in</source>
        <translation>试用替身模型</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A compiled model does not keep its inner tensors. Open its source model to see them.</source>
        <translation>编译后的模型不保留内部张量。请打开其源模型查看。</translation>
    </message>
    <message>
        <source>Choose a file to compare with, or keep a result as the baseline (Ctrl+B).</source>
        <translation>请选择要比较的文件，或将某个结果设为基线 (Ctrl+B)。</translation>
    </message>
    <message>
        <source># there</source>
        <translation>对方 #</translation>
    </message>
    <message>
        <source># here</source>
        <translation>当前 #</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Time there</source>
        <translation>对方时间</translation>
    </message>
    <message>
        <source>Time here</source>
        <translation>当前时间</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>SNR, accumulated</source>
        <translation>累积 SNR</translation>
    </message>
    <message>
        <source>SNR, own</source>
        <translation>自身 SNR</translation>
    </message>
    <message>
        <source>No error has been measured. In the Edit menu, quantise a float model, or measure a quantised one against its float model.</source>
        <translation>尚未测量误差。请在“编辑”菜单中量化浮点模型，或对照浮点模型测量已量化的模型。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>命令流</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Choose a command to see the registers that it sets.</source>
        <translation>选择一条命令以查看它设置的寄存器。</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %n row(s)</source>
        <translation>
            <numerusform>%1 × %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储量</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>完整输出</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放因子</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取次数</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取自</translation>
    </message>
    <message>
        <source>a buffer in SRAM, filled by DMA</source>
        <translation>SRAM 中由 DMA 填充的缓冲区</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>+pad</source>
        <translation>+填充</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Made-up weights</source>
        <translation>虚构的权重</translation>
    </message>
    <message>
        <source>A stand-in gives time, SRAM and flash. It cannot be run, verified, saved or exported.</source>
        <translation>替身模型可给出时间、SRAM 和闪存用量，但不能运行、验证、保存或导出。</translation>
    </message>
    <message numerus="yes">
        <source>%n NPU subgraph(s)</source>
        <translation>
            <numerusform>%n 个 NPU 子图</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>与 %1 相比</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>与 %1 相比：%2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>{field}: choose a file or folder.</source>
        <translation>{field}：请选择文件或文件夹。</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; does not exist.</source>
        <translation>“{path}”不存在。</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>选择样本</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples for %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Cut at tensors</source>
        <translation>在张量处裁剪</translation>
    </message>
    <message>
        <source>Give tensors by index or name, with commas between them. The inspector shows both. Operators that are no longer needed are dropped.</source>
        <translation>请按索引或名称指定张量，用英文逗号分隔。两者都可在检查器中查看。不再需要的算子会被删除。</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>New inputs</source>
        <translation>新的输入</translation>
    </message>
    <message>
        <source>New outputs</source>
        <translation>新的输出</translation>
    </message>
    <message>
        <source>Change the input size</source>
        <translation>更改输入尺寸</translation>
    </message>
    <message>
        <source>Every shape is inferred anew, and the weights stay as they are. Check the model&apos;s accuracy at the new size.</source>
        <translation>所有形状都会重新推导，权重保持不变。请检查模型在新尺寸下的精度。</translation>
    </message>
    <message>
        <source>Stand-in with other channels</source>
        <translation>通道数不同的替身模型</translation>
    </message>
    <message>
        <source>This gives the time, SRAM and flash that the model would have if #%1 %2 were retrained with that many channels. The weights are made up.</source>
        <translation>这会给出 #%1 %2 按该通道数重新训练后，模型所需的时间、SRAM 和闪存。权重是虚构的。</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Give 100 or more typical inputs: a folder of pictures, sounds or arrays, or a .npy file whose first axis counts them. A fifth is kept back to measure the error.</source>
        <translation>请提供至少 100 个典型输入：一个存放图片、声音或数组的文件夹，或一个第一个轴为样本数的 .npy 文件。其中五分之一留作测量误差。</translation>
    </message>
    <message>
        <source>int8</source>
        <translation>int8</translation>
    </message>
    <message>
        <source>int16 (16x8): more accurate, but slower and larger</source>
        <translation>int16 (16x8)：更精确，但更慢、更大</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Measure the quantisation error</source>
        <translation>测量量化误差</translation>
    </message>
    <message>
        <source>Both models run on the samples, and each layer of this one is compared with its counterpart in the float model.</source>
        <translation>两个模型都会在样本上运行，此模型的每一层都会与浮点模型中的对应层比较。</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>浮点模型</translation>
    </message>
    <message>
        <source>Choose the float model</source>
        <translation>选择浮点模型</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Models (*.tflite *.tosa *.pte *.npz)</source>
        <translation>模型 (*.tflite *.tosa *.pte *.npz)</translation>
    </message>
    <message>
        <source>Models kept as C arrays (*.c *.cc *.cpp *.h *.hpp *.inc)</source>
        <translation>以 C 数组保存的模型 (*.c *.cc *.cpp *.h *.hpp *.inc)</translation>
    </message>
    <message>
        <source>Pictures, sounds and arrays (*.png *.jpg *.jpeg *.wav *.npy)</source>
        <translation>图片、声音和数组 (*.png *.jpg *.jpeg *.wav *.npy)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>User guide</source>
        <translation>用户指南</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Double-click or press Enter to expand it</source>
        <translation>双击或按 Enter 键展开</translation>
    </message>
    <message>
        <source>It has no counterpart in the optimised graph.</source>
        <translation>它在优化后的图中没有对应算子。</translation>
    </message>
    <message>
        <source>External traffic</source>
        <translation>外部流量</translation>
    </message>
    <message>
        <source>counted in another operator, or none</source>
        <translation>已计入其他算子，或不耗时</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) from %1</source>
        <translation>
            <numerusform>自 %1 起的 %n 个操作</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>编译后</translation>
    </message>
    <message>
        <source>It fits and verifies, with one operator on the CPU.</source>
        <translation>放得下且通过验证，有一个算子在 CPU 上。</translation>
    </message>
    <message>
        <source>In int8, and 100% on the NPU.</source>
        <translation>int8 模型，100% 在 NPU 上。</translation>
    </message>
    <message>
        <source>With only 8 KiB, the classifier does not fit.</source>
        <translation>只有 8 KiB 时，分类器放不下。</translation>
    </message>
    <message>
        <source>Detector that will not load</source>
        <translation>无法加载的检测器</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for its TOPK_V2.</source>
        <translation>TFLite Micro 没有其 TOPK_V2 的内核。</translation>
    </message>
    <message>
        <source>noisiest</source>
        <translation>噪声最大</translation>
    </message>
    <message>
        <source>Its neighbours read and write the data in place.</source>
        <translation>相邻算子就地读写这些数据。</translation>
    </message>
    <message>
        <source>%1 operations:</source>
        <translation>%1 个操作：</translation>
    </message>
    <message>
        <source>Run the model on this picture, sound, array or folder.</source>
        <translation>用此图片、声音、数组或文件夹运行模型。</translation>
    </message>
    <message>
        <source>A&amp;pply the first finding</source>
        <translation>应用第一条发现(&amp;P)</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{mistake}. Run {program} --help for the commands and options.</source>
        <translation>{mistake}。运行 {program} --help 查看命令和选项。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; stays on the CPU. {reason} {remedy}</source>
        <translation>{type}“{name}”留在 CPU 上。{reason}{remedy}</translation>
    </message>
    <message>
        <source>{count} operators stay on the CPU by the rule {rule}, the first being {type} &quot;{name}&quot;. {reason} {remedy}</source>
        <translation>{count} 个算子因规则 {rule} 留在 CPU 上，第一个是 {type}“{name}”。{reason}{remedy}</translation>
    </message>
    <message>
        <source>{overflow} Nothing was written; --allow-overflow writes the model anyway.</source>
        <translation>{overflow}未写入任何文件；使用 --allow-overflow 可强制写入模型。</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}, so it is copied as it is. Its memory mode and SRAM cannot change without the source model.</source>
        <translation>模型已为 {accelerator} 编译，因此原样复制。没有源模型就无法更改其内存模式和 SRAM。</translation>
    </message>
    <message>
        <source>This is Telltale {version}, with the command line of Vela {followed}.</source>
        <translation>这是 Telltale {version}，使用 Vela {followed} 的命令行。</translation>
    </message>
    <message>
        <source>Cannot write to the standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>No pass &quot;{name}&quot; was run; the choices are {names}.</source>
        <translation>未执行名为“{name}”的编译遍；可选：{names}。</translation>
    </message>
    <message>
        <source>Output {index} changes its shape between steps, so one file cannot hold it.</source>
        <translation>输出 {index} 的形状在各步之间变化，无法存入一个文件。</translation>
    </message>
    <message>
        <source>It has no first axis of steps.</source>
        <translation>它没有表示步数的第一个轴。</translation>
    </message>
    <message>
        <source>It holds {shape} {type}, but the input &quot;{name}&quot; is {wanted} {wanted_type}.</source>
        <translation>其内容为 {shape} {type}，但输入“{name}”是 {wanted} {wanted_type}。</translation>
    </message>
    <message>
        <source>Cannot use &quot;{path}&quot;. {cause}</source>
        <translation>无法使用“{path}”。{cause}</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a compiled model. Compile it first, and give the result.</source>
        <translation>“{path}”不是已编译的模型。请先编译，再提供编译结果。</translation>
    </message>
    <message>
        <source>The model needs one --input for each of its inputs: {wanted}, not {given}.</source>
        <translation>模型的每个输入都需要一个 --input：应为 {wanted} 个，而非 {given} 个。</translation>
    </message>
    <message>
        <source>The inputs have different numbers of steps.</source>
        <translation>各输入的步数不同。</translation>
    </message>
    <message>
        <source>And {count} more, which --json lists.</source>
        <translation>另有 {count} 项，可用 --json 列出。</translation>
    </message>
    <message>
        <source>Option {name} is deprecated, and has no effect.</source>
        <translation>选项 {name} 已弃用，不起作用。</translation>
    </message>
    <message>
        <source>--tensor-allocator has no effect: Telltale has one allocator, which reuses memory.</source>
        <translation>--tensor-allocator 不起作用：Telltale 只有一个会复用内存的分配器。</translation>
    </message>
    <message>
        <source>--experimental-softmax-int16-neg-exp-range has no effect: the range stays TFLite&apos;s, 10.</source>
        <translation>--experimental-softmax-int16-neg-exp-range 不起作用：范围保持为 TFLite 的 10。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has no kernel and was not run. Both models got the same seeded values for its outputs.</source>
        <translation>{type}“{name}”没有内核，未被运行。两个模型的该输出都使用了相同的伪随机值。</translation>
    </message>
    <message>
        <source>Look for advice</source>
        <translation>查找建议</translation>
    </message>
    <message>
        <source>The model does not compile.</source>
        <translation>模型无法编译。</translation>
    </message>
    <message>
        <source>{verdict} The model will not load.</source>
        <translation>{verdict}模型将无法加载。</translation>
    </message>
    <message>
        <source>TFLite&apos;s own kernels take over, which may be slower.</source>
        <translation>将由 TFLite 自带的内核运行，可能更慢。</translation>
    </message>
    <message>
        <source>{runtime} does not support {type}.</source>
        <translation>{runtime} 不支持 {type}。</translation>
    </message>
    <message>
        <source>{runtime} lists every operator of the model as supported.</source>
        <translation>{runtime} 将模型的所有算子都列为受支持。</translation>
    </message>
    <message>
        <source>Try it on the device: an operator may still fall back because of its parameters.</source>
        <translation>请在设备上试运行：算子仍可能因其参数而回退。</translation>
    </message>
    <message>
        <source>{first} and {count} more</source>
        <translation>{first} 及另外 {count} 个</translation>
    </message>
    <message>
        <source>The model needs {needed} of SRAM, and the limit is {limit}.</source>
        <translation>模型需要 {needed} SRAM，而上限是 {limit}。</translation>
    </message>
    <message>
        <source>It fits with no operator pinned to the CPU and no pass left out.</source>
        <translation>不把算子固定到 CPU、也不关闭任何编译遍时即可放下。</translation>
    </message>
    <message>
        <source>Run that operator on the CPU, or export the model without it.</source>
        <translation>请在 CPU 上运行该算子，或导出不含它的模型。</translation>
    </message>
    <message>
        <source>Narrow the layers with the most weights, or prune or cluster them: the NPU&apos;s compression gains from both.</source>
        <translation>请收窄权重最多的层，或对其剪枝、聚类：两者都有利于 NPU 的压缩。</translation>
    </message>
    <message>
        <source>The limits are met with room to spare.</source>
        <translation>各项上限均已满足，且有余量。</translation>
    </message>
    <message>
        <source>Only the weights are quantised, so {count} of {total} operators compute in float on the CPU.</source>
        <translation>只有权重被量化，因此 {total} 个算子中有 {count} 个在 CPU 上做浮点计算。</translation>
    </message>
    <message>
        <source>The model is float, so {count} of {total} operators run on the CPU.</source>
        <translation>模型是浮点的，因此 {total} 个算子中有 {count} 个在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Part of the model is float, so {count} of {total} operators run on the CPU.</source>
        <translation>模型有一部分是浮点的，因此 {total} 个算子中有 {count} 个在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}.</source>
        <translation>模型已为 {accelerator} 编译。</translation>
    </message>
    <message>
        <source>Another target, and advice on time and memory, need the source model.</source>
        <translation>更换目标以及给出时间和内存方面的建议都需要源模型。</translation>
    </message>
    <message>
        <source>The model is already compiled, for {own}, and the driver of {chosen} will refuse it.</source>
        <translation>模型已为 {own} 编译，{chosen} 的驱动会拒绝它。</translation>
    </message>
    <message>
        <source>Compile the source model for {chosen}, or choose {own}.</source>
        <translation>请为 {chosen} 编译源模型，或选择 {own}。</translation>
    </message>
    <message>
        <source>Float inputs or outputs are converted on the CPU, by {operators}.</source>
        <translation>浮点输入或输出由 {operators} 在 CPU 上转换。</translation>
    </message>
    <message>
        <source>Input &quot;{name}&quot; has the dynamic shape {shape}. Operators on the CPU for that: {count}.</source>
        <translation>输入“{name}”具有动态形状 {shape}。因此留在 CPU 上的算子：{count} 个。</translation>
    </message>
    <message>
        <source>Sizes that are only known while the model runs keep {operators} on the CPU.</source>
        <translation>运行时才能确定的尺寸使 {operators} 留在 CPU 上。</translation>
    </message>
    <message>
        <source>Export the model with a fixed size for every axis.</source>
        <translation>请在导出模型时固定每个轴的大小。</translation>
    </message>
    <message>
        <source>its stride of {stride}</source>
        <translation>其步长为 {stride}</translation>
    </message>
    <message>
        <source>its dilation of {dilation}</source>
        <translation>其膨胀率为 {dilation}</translation>
    </message>
    <message>
        <source>its {count} groups</source>
        <translation>其有 {count} 个分组</translation>
    </message>
    <message>
        <source>its depth multiplier</source>
        <translation>其深度乘数</translation>
    </message>
    <message>
        <source>its batch of {size}</source>
        <translation>其批大小为 {size}</translation>
    </message>
    <message>
        <source>Round down to {fewer}, or up to {more} at little cost.</source>
        <translation>请减到 {fewer}，或以很小的代价增到 {more}。</translation>
    </message>
    <message>
        <source>Use fewer classes or channels, prune or cluster the weights, or keep them in a faster memory. More MACs will not help.</source>
        <translation>请减少类别或通道，对权重剪枝或聚类，或把权重放在更快的存储器中。增加 MAC 没有帮助。</translation>
    </message>
    <message>
        <source>Optimise for performance, which spends SRAM on fetching weights ahead.</source>
        <translation>请按速度优化，这会用 SRAM 预取权重。</translation>
    </message>
    <message>
        <source>Early in the network, an ordinary convolution with 8 or more channels does more in about the same time.</source>
        <translation>在网络前部，8 个或更多通道的普通卷积能在差不多的时间内完成更多计算。</translation>
    </message>
    <message>
        <source>Use int8 activations where the accuracy allows.</source>
        <translation>在精度允许的地方请使用 int8 激活值。</translation>
    </message>
    <message>
        <source>This is a fault in Telltale, not in the model: {detail}.</source>
        <translation>这是 Telltale 的缺陷，与模型无关：{detail}。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation>没有足够的内存处理此模型。</translation>
    </message>
    <message>
        <source>Cannot read &quot;{path}&quot;: {cause}.</source>
        <translation>无法读取“{path}”：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write &quot;{path}&quot;: {cause}.</source>
        <translation>无法写入“{path}”：{cause}。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>它大于 2 GiB</translation>
    </message>
    <message>
        <source>Cannot write &quot;{path}&quot;: it is not an ordinary file.</source>
        <translation>无法写入“{path}”：它不是普通文件。</translation>
    </message>
    <message>
        <source>The bias of channel {channel} is {bias}; the limit is {limit} either side of 0.</source>
        <translation>通道 {channel} 的偏置为 {bias}；其绝对值上限是 {limit}。</translation>
    </message>
    <message>
        <source>The padded kernel is {kernel}, on {type}; the limit is 8x8, or for 8 bits 1024 elements in 64 rows.</source>
        <translation>带填充的核为 {kernel}，类型为 {type}；上限是 8x8，8 位时为 64 行内 1024 个元素。</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}; the NPU can only enlarge by 1, 2, 4 or 8.</source>
        <translation>它把 {from} 缩放到 {to}；NPU 只能放大 1、2、4 或 8 倍。</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}; for uint8, a single pixel can only grow by a power of two.</source>
        <translation>它把 {from} 缩放到 {to}；对于 uint8，单个像素只能按 2 的幂放大。</translation>
    </message>
    <message>
        <source>Input {position} is omitted, so there are fewer than four gates.</source>
        <translation>输入 {position} 被省略，因此门少于四个。</translation>
    </message>
    <message>
        <source>Input {position} is not a constant {type} tensor with one symmetric scale.</source>
        <translation>输入 {position} 不是只有一个对称缩放因子的 {type} 常量张量。</translation>
    </message>
    <message>
        <source>Input {position} asks for a peephole, a projection or layer normalisation.</source>
        <translation>输入 {position} 要求窥孔连接、投影或层归一化。</translation>
    </message>
    <message>
        <source>The state is not held in int8 and int16 variables, with five quantised intermediates.</source>
        <translation>状态未保存在 int8 和 int16 变量中并带有五个量化的中间张量。</translation>
    </message>
    <message>
        <source>The cell&apos;s scale is {scale}; it must be a power of two, at most 2^-9.</source>
        <translation>单元的缩放因子为 {scale}；它必须是不超过 2^-9 的 2 的幂。</translation>
    </message>
    <message>
        <source>Beta is {beta}; it must be above 0.</source>
        <translation>Beta 为 {beta}；它必须大于 0。</translation>
    </message>
    <message>
        <source>Use two or more layers with smaller kernels.</source>
        <translation>请使用两层或更多层较小的核。</translation>
    </message>
    <message>
        <source>Pool in two steps, each with a smaller kernel.</source>
        <translation>请分两步池化，每步使用较小的核。</translation>
    </message>
    <message>
        <source>The padding before the input</source>
        <translation>输入之前的填充</translation>
    </message>
    <message>
        <source>Pad with a PAD operator and use VALID padding.</source>
        <translation>请用 PAD 算子填充，并使用 VALID 填充方式。</translation>
    </message>
    <message>
        <source>Reduce the input first, for example by pooling.</source>
        <translation>请先缩小输入，例如通过池化。</translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation>一个通道的权重绝对值之和</translation>
    </message>
    <message>
        <source>Split the layer in two along its input, and add the results.</source>
        <translation>请沿输入把该层拆成两层，再把结果相加。</translation>
    </message>
    <message>
        <source>Quantise again: a bias this large means that the channel&apos;s weights are almost zero.</source>
        <translation>请重新量化：偏置如此之大，说明该通道的权重几乎为零。</translation>
    </message>
    <message>
        <source>The kernel&apos;s height</source>
        <translation>核的高度</translation>
    </message>
    <message>
        <source>The kernel&apos;s area</source>
        <translation>核的面积</translation>
    </message>
    <message>
        <source>For int16, the kernel&apos;s area</source>
        <translation>int16 时核的面积</translation>
    </message>
    <message>
        <source>A padded kernel is at most 8x8, or for 8 bits has at most 1024 elements in 64 rows.</source>
        <translation>带填充的核最大为 8x8，8 位时最多为 64 行内 1024 个元素。</translation>
    </message>
    <message>
        <source>Use VALID padding, or a smaller kernel.</source>
        <translation>请使用 VALID 填充方式或更小的核。</translation>
    </message>
    <message>
        <source>The product of the two strides</source>
        <translation>两个步长的乘积</translation>
    </message>
    <message>
        <source>Upsample in two steps.</source>
        <translation>请分两步上采样。</translation>
    </message>
    <message>
        <source>Reduce in two steps.</source>
        <translation>请分两步归约。</translation>
    </message>
    <message>
        <source>The length of a reduced axis</source>
        <translation>被归约的轴的长度</translation>
    </message>
    <message>
        <source>The number of 8-bit values in one sum</source>
        <translation>一次求和中 8 位值的个数</translation>
    </message>
    <message>
        <source>The number of int16 values in one sum</source>
        <translation>一次求和中 int16 值的个数</translation>
    </message>
    <message>
        <source>The number of classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>Leave the SOFTMAX out if only the best class is needed.</source>
        <translation>如果只需要最佳类别，可去掉 SOFTMAX。</translation>
    </message>
    <message>
        <source>Beta is above 0.</source>
        <translation>Beta 大于 0。</translation>
    </message>
    <message>
        <source>Negate the input instead.</source>
        <translation>请改为对输入取负。</translation>
    </message>
    <message>
        <source>Each axis is enlarged by 1, 2, 4 or 8, or has one pixel. For uint8, a single pixel grows by a power of two unless the other axis needs no mixing.</source>
        <translation>每个轴放大 1、2、4 或 8 倍，或只有一个像素。对于 uint8，单个像素按 2 的幂放大，除非另一个轴无需插值。</translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use nearest-neighbour resizing, which takes any size.</source>
        <translation>请按 2、4 或 8 倍缩放，或使用支持任意尺寸的最近邻缩放。</translation>
    </message>
    <message>
        <source>The number of batch axes</source>
        <translation>批轴的个数</translation>
    </message>
    <message>
        <source>Gather from each batch on its own.</source>
        <translation>请对每个批次分别执行 Gather。</translation>
    </message>
    <message>
        <source>There are four gates with constant int8 weights, tanh, and no peephole, projection or layer normalisation.</source>
        <translation>有四个门，权重为 int8 常量，使用 tanh，且没有窥孔连接、投影或层归一化。</translation>
    </message>
    <message>
        <source>Use a plain LSTM layer.</source>
        <translation>请使用普通的 LSTM 层。</translation>
    </message>
    <message>
        <source>The state is held in an int8 variable and an int16 one whose scale is a power of two.</source>
        <translation>状态保存在一个 int8 变量和一个缩放因子为 2 的幂的 int16 变量中。</translation>
    </message>
    <message>
        <source>Export the model with full integer quantisation (int8 or 16x8), using sample data.</source>
        <translation>请使用样本数据，以全整数量化（int8 或 16x8）导出模型。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a custom operator.</source>
        <translation>“{name}”是自定义算子。</translation>
    </message>
    <message>
        <source>Operator code {code} is unknown; it may be from a newer TFLite.</source>
        <translation>算子代码 {code} 未知；它可能来自更新的 TFLite。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is empty.</source>
        <translation>张量“{name}”为空。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is both state and a constant.</source>
        <translation>张量“{name}”既是状态又是常量。</translation>
    </message>
    <message>
        <source>The shape of &quot;{name}&quot; ({shape}) is only known while the model runs.</source>
        <translation>“{name}”的形状（{shape}）要到运行时才能确定。</translation>
    </message>
    <message>
        <source>Export the model with a fixed size for every axis of its inputs.</source>
        <translation>请在导出模型时固定其输入每个轴的大小。</translation>
    </message>
    <message>
        <source>No tensor is empty, and the shapes and parameters agree with each other.</source>
        <translation>没有空张量，且形状与参数彼此一致。</translation>
    </message>
    <message>
        <source>Export the model again from its training framework.</source>
        <translation>请从训练框架重新导出模型。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot;: {fault}</source>
        <translation>{type}“{name}”：{fault}</translation>
    </message>
    <message>
        <source>{what} is at most {limit}.</source>
        <translation>{what}不超过 {limit}。</translation>
    </message>
    <message>
        <source>{what} is {value}; the limit is {limit}.</source>
        <translation>{what}为 {value}；上限是 {limit}。</translation>
    </message>
    <message>
        <source>Input {position} is missing.</source>
        <translation>缺少输入 {position}。</translation>
    </message>
    <message>
        <source>There are {count} inputs; at most {most} are taken.</source>
        <translation>有 {count} 个输入；最多接受 {most} 个。</translation>
    </message>
    <message>
        <source>There are {count} outputs.</source>
        <translation>有 {count} 个输出。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has scale {scale}.</source>
        <translation>张量“{name}”的缩放因子为 {scale}。</translation>
    </message>
    <message>
        <source>An operator has the inputs and outputs that its type takes.</source>
        <translation>算子具有其类型所要求的输入和输出。</translation>
    </message>
    <message>
        <source>The scale of a quantised feature map is a finite number above 0.</source>
        <translation>量化特征图的缩放因子是大于 0 的有限数。</translation>
    </message>
    <message>
        <source>Quantise the model again, with sample data that exercises this tensor.</source>
        <translation>请使用能覆盖此张量的样本数据重新量化模型。</translation>
    </message>
    <message>
        <source>The output&apos;s shape follows from the input&apos;s, the kernel, the stride and the padding.</source>
        <translation>输出形状由输入形状、核、步长和填充决定。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}; the NPU takes {allowed} here.</source>
        <translation>张量“{name}”是 {type}；NPU 在此处接受 {allowed}。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}; the NPU computes only with integers.</source>
        <translation>张量“{name}”是 {type}；NPU 只做整数运算。</translation>
    </message>
    <message>
        <source>The inputs and outputs have one type, out of {types}.</source>
        <translation>输入和输出的类型相同，为 {types} 之一。</translation>
    </message>
    <message>
        <source>The input is one of {inputs}, and the output one of {outputs}.</source>
        <translation>输入为 {inputs} 之一，输出为 {outputs} 之一。</translation>
    </message>
    <message>
        <source>Export the model with int8 tensors here.</source>
        <translation>请在导出模型时让此处使用 int8 张量。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has no usable scale and zero point.</source>
        <translation>张量“{name}”没有可用的缩放因子和零点。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {count} scales along axis {axis}.</source>
        <translation>张量“{name}”沿轴 {axis} 有 {count} 个缩放因子。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has zero point {value}; it must be {lowest} to {highest}.</source>
        <translation>张量“{name}”的零点为 {value}；它必须在 {lowest} 到 {highest} 之间。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is sparse or block-quantised.</source>
        <translation>张量“{name}”是稀疏的或按块量化的。</translation>
    </message>
    <message>
        <source>The weights are stored in a shuffled order.</source>
        <translation>权重以重排后的顺序存储。</translation>
    </message>
    <message>
        <source>The fused activation is {activation}, on {type} values.</source>
        <translation>融合的激活函数是 {activation}，作用于 {type} 值。</translation>
    </message>
    <message>
        <source>Feature maps are integers.</source>
        <translation>特征图为整数。</translation>
    </message>
    <message>
        <source>Export the model with int8 inputs and outputs, and convert in your firmware. In the middle of a model, replace the float operator next to it.</source>
        <translation>请以 int8 输入和输出导出模型，并在固件中转换。若位于模型中间，请替换相邻的浮点算子。</translation>
    </message>
    <message>
        <source>The tensors of an operator that rescales have a scale and a zero point.</source>
        <translation>需要重新缩放的算子，其张量具有缩放因子和零点。</translation>
    </message>
    <message>
        <source>Only weights have several scales, one for each output channel.</source>
        <translation>只有权重可以有多个缩放因子，每个输出通道一个。</translation>
    </message>
    <message>
        <source>Quantise this tensor with one scale.</source>
        <translation>请用单个缩放因子量化此张量。</translation>
    </message>
    <message>
        <source>Quantise this tensor symmetrically.</source>
        <translation>请对此张量做对称量化。</translation>
    </message>
    <message>
        <source>Export the model without sparse, blockwise or shuffled weights; the NPU&apos;s own compression does as well.</source>
        <translation>请导出不含稀疏、分块或重排权重的模型；NPU 自身的压缩效果相当。</translation>
    </message>
    <message>
        <source>Axes, sizes, amounts and indices are constant.</source>
        <translation>轴、尺寸、数量和索引均为常量。</translation>
    </message>
    <message>
        <source>The weights and the bias are constant.</source>
        <translation>权重和偏置为常量。</translation>
    </message>
    <message>
        <source>Freeze them, or express the product as a BATCH_MATMUL and the bias as an ADD.</source>
        <translation>请冻结它们，或把乘积写成 BATCH_MATMUL、把偏置写成 ADD。</translation>
    </message>
    <message>
        <source>With int16 data, the weights and the bias are constant.</source>
        <translation>数据为 int16 时，权重和偏置为常量。</translation>
    </message>
    <message>
        <source>Weights are uint8 for uint8 data, and otherwise int8 or int4.</source>
        <translation>数据为 uint8 时权重为 uint8，否则为 int8 或 int4。</translation>
    </message>
    <message>
        <source>A bias is int32, or for int16 data int32 or int64.</source>
        <translation>偏置为 int32；数据为 int16 时可为 int32 或 int64。</translation>
    </message>
    <message>
        <source>The output has the input&apos;s type, or is int16 for an int8 input.</source>
        <translation>输出与输入类型相同，或在输入为 int8 时为 int16。</translation>
    </message>
    <message>
        <source>Convert the result with a QUANTIZE of its own.</source>
        <translation>请用单独的 QUANTIZE 转换结果。</translation>
    </message>
    <message>
        <source>A fused activation is RELU, RELU6 or RELU_N1_TO_1, on 8 or 16 bits, and not on a CONCATENATION.</source>
        <translation>融合的激活函数为 RELU、RELU6 或 RELU_N1_TO_1，作用于 8 位或 16 位数据，且不用于 CONCATENATION。</translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation>请把激活函数改为单独的算子。</translation>
    </message>
    <message>
        <source>Output {output} overwrites input {input}: read it before writing the next input.</source>
        <translation>输出 {output} 会覆盖输入 {input}：请在写入下一次输入之前读取它。</translation>
    </message>
    <message>
        <source>Output {index} comes out as {actual}, but the model gives it as {declared}.</source>
        <translation>输出 {index} 的实际结果是 {actual}，但模型声明为 {declared}。</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model fails its own self-test. Verify it to see where.</source>
        <translation>编译后的模型在模拟器上未通过自检。请验证以找出位置。</translation>
    </message>
    <message>
        <source>The Ethos-U core driver refuses COP2, so firmware needs a model compiled for COP1.</source>
        <translation>Ethos-U 核心驱动会拒绝 COP2，因此固件需要按 COP1 编译的模型。</translation>
    </message>
    <message>
        <source>&quot;{symbol}&quot; cannot start a name in C. Try &quot;{other}&quot;.</source>
        <translation>“{symbol}”不能作为 C 标识符的开头。可试试“{other}”。</translation>
    </message>
    <message>
        <source>Give the NPU&apos;s driver a fast memory of {size}. Without it the results are wrong, with no error.</source>
        <translation>请为 NPU 驱动提供 {size} 的快速内存。否则结果会出错，且不会报错。</translation>
    </message>
    <message>
        <source>{verdict} The model will not load, so the resolver stops the build.</source>
        <translation>{verdict}模型将无法加载，因此解析器会中止构建。</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for &quot;{code}&quot;. Your firmware must define {function}().</source>
        <translation>TFLite Micro 没有“{code}”的内核。您的固件必须定义 {function}()。</translation>
    </message>
    <message>
        <source>The array that holds the model has no end: the file is truncated.</source>
        <translation>保存模型的数组没有结尾：文件被截断了。</translation>
    </message>
    <message>
        <source>Line {line} of the array that holds the model has &quot;{word}&quot;, which is not a byte.</source>
        <translation>保存模型的数组第 {line} 行含有“{word}”，它不是一个字节。</translation>
    </message>
    <message>
        <source>The debug database has no table &quot;{name}&quot;.</source>
        <translation>调试数据库中没有表“{name}”。</translation>
    </message>
    <message>
        <source>This is not a debug database: its XML breaks off at byte {offset} ({cause}).</source>
        <translation>这不是调试数据库：其 XML 在第 {offset} 字节处中断（{cause}）。</translation>
    </message>
    <message>
        <source>This is not a debug database. Compile with --enable-debug-db to get one.</source>
        <translation>这不是调试数据库。编译时加上 --enable-debug-db 即可生成。</translation>
    </message>
    <message>
        <source>This is a Keras zip archive. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>这是 Keras 的 zip 压缩包。请以全 int8 量化转换为 TFLite。</translation>
    </message>
    <message>
        <source>This is a PyTorch file. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>这是 PyTorch 文件。请以全 int8 量化转换为 TFLite。</translation>
    </message>
    <message>
        <source>This is a zip archive, not a model. Extract the model from it.</source>
        <translation>这是 zip 压缩包，不是模型。请先解压出模型。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot; to fetch it.</source>
        <translation>这是 Git LFS 指针，不是模型。请运行“git lfs pull”获取模型。</translation>
    </message>
    <message>
        <source>This is an HTML page, not the model. Download the raw file.</source>
        <translation>这是 HTML 页面，不是模型。请下载原始文件。</translation>
    </message>
    <message>
        <source>This is a Keras HDF5 file. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>这是 Keras 的 HDF5 文件。请以全 int8 量化转换为 TFLite。</translation>
    </message>
    <message>
        <source>This is a gzip archive, not a model. Extract the model from it.</source>
        <translation>这是 gzip 压缩包，不是模型。请先解压出模型。</translation>
    </message>
    <message>
        <source>This is an ONNX model. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>这是 ONNX 模型。请以全 int8 量化转换为 TFLite。</translation>
    </message>
    <message>
        <source>The file is damaged: its bytes have shifted, as after a transfer in text mode. Copy it again.</source>
        <translation>文件已损坏：字节发生了错位，像是以文本模式传输过。请重新复制。</translation>
    </message>
    <message>
        <source>This is not a TFLite model: it lacks the identifier TFL3.</source>
        <translation>这不是 TFLite 模型：缺少标识符 TFL3。</translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation>.npy 文件头已损坏。</translation>
    </message>
    <message>
        <source>This is not a .npy file. Save the array with numpy.save.</source>
        <translation>这不是 .npy 文件。请用 numpy.save 保存数组。</translation>
    </message>
    <message>
        <source>The .npy file&apos;s element type &quot;{type}&quot; is not a little-endian number.</source>
        <translation>.npy 文件的元素类型“{type}”不是小端数值。</translation>
    </message>
    <message>
        <source>The .npy file has {found} bytes of data, but its shape {shape} needs {needed}.</source>
        <translation>.npy 文件有 {found} 字节数据，但其形状 {shape} 需要 {needed} 字节。</translation>
    </message>
    <message>
        <source>A .npy file cannot hold {type} values.</source>
        <translation>.npy 文件无法保存 {type} 值。</translation>
    </message>
    <message>
        <source>The file is truncated or damaged. Download or copy it again, in binary mode.</source>
        <translation>文件被截断或已损坏。请以二进制模式重新下载或复制。</translation>
    </message>
    <message>
        <source>The file has TFLite schema version {version}; only 3 is in use.</source>
        <translation>文件的 TFLite schema 版本为 {version}；目前只使用版本 3。</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>模型没有子图。</translation>
    </message>
    <message>
        <source>The model&apos;s constants are compressed for TFLite Micro. Open the model from before compression.</source>
        <translation>模型的常量已针对 TFLite Micro 压缩。请打开压缩之前的模型。</translation>
    </message>
    <message>
        <source>Metadata &quot;{name}&quot;</source>
        <translation>元数据“{name}”</translation>
    </message>
    <message>
        <source>{user} uses buffer {index}, and there are {count}.</source>
        <translation>{user} 使用缓冲区 {index}，但总共只有 {count} 个。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {scales} scales for {channels} channels.</source>
        <translation>张量“{name}”有 {channels} 个通道，却有 {scales} 个缩放因子。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {scales} scales but {points} zero points.</source>
        <translation>张量“{name}”有 {scales} 个缩放因子，却有 {points} 个零点。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {rank} axes; the limit is {limit}.</source>
        <translation>张量“{name}”有 {rank} 个轴；上限是 {limit}。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has shape {shape}; sizes must be fixed and hold fewer than 2^31 elements.</source>
        <translation>张量“{name}”的形状为 {shape}；尺寸必须固定，且元素少于 2^31 个。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has a quantisation or sparsity scheme that is damaged, or newer than Telltale.</source>
        <translation>张量“{name}”的量化或稀疏方案已损坏，或比 Telltale 更新。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is stored in another file. Export the model as one file.</source>
        <translation>张量“{name}”存放在另一个文件中。请把模型导出为单个文件。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot;</source>
        <translation>张量“{name}”</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; needs {needed} bytes and its buffer has {found}.</source>
        <translation>张量“{name}”需要 {needed} 字节，而其缓冲区有 {found} 字节。</translation>
    </message>
    <message>
        <source>{user} refers to tensor {index}, and there are {count}.</source>
        <translation>{user} 引用张量 {index}，但总共只有 {count} 个。</translation>
    </message>
    <message>
        <source>Operator {index} uses operator code entry {entry}, and there are {count}.</source>
        <translation>算子 {index} 使用算子代码条目 {entry}，但总共只有 {count} 个。</translation>
    </message>
    <message>
        <source>Operator {index} ({type})</source>
        <translation>算子 {index}（{type}）</translation>
    </message>
    <message>
        <source>{user} calls subgraph {index}, and there are {count}.</source>
        <translation>{user} 调用子图 {index}，但总共只有 {count} 个。</translation>
    </message>
    <message>
        <source>Subgraph {index}</source>
        <translation>子图 {index}</translation>
    </message>
    <message>
        <source>Signature &quot;{key}&quot; refers to a subgraph or tensor that the model lacks.</source>
        <translation>签名“{key}”引用了模型中不存在的子图或张量。</translation>
    </message>
    <message>
        <source>The file is damaged: an operator&apos;s options lie outside it.</source>
        <translation>文件已损坏：某个算子的选项位于文件之外。</translation>
    </message>
    <message>
        <source>The compiled model would be larger than 2 GiB.</source>
        <translation>编译后的模型将大于 2 GiB。</translation>
    </message>
    <message>
        <source>The memory plan does not have one entry for each of the {count} tensors.</source>
        <translation>内存规划没有为 {count} 个张量各提供一个条目。</translation>
    </message>
    <message>
        <source>Axis {axis} is not one of the tensor&apos;s {rank}.</source>
        <translation>轴 {axis} 不在张量的 {rank} 个轴之内。</translation>
    </message>
    <message>
        <source>Input {position} must be {count} constant integers, not {found}.</source>
        <translation>输入 {position} 必须是 {count} 个整数常量，而非 {found}。</translation>
    </message>
    <message>
        <source>A kernel size, stride or dilation is below 1.</source>
        <translation>核大小、步长或膨胀率小于 1。</translation>
    </message>
    <message>
        <source>A size, stride or dilation is absurdly large.</source>
        <translation>尺寸、步长或膨胀率大得不合理。</translation>
    </message>
    <message>
        <source>A slice has a stride of 0.</source>
        <translation>切片的步长为 0。</translation>
    </message>
    <message>
        <source>A slice&apos;s bounds and strides must be short int32 vectors.</source>
        <translation>切片的边界和步长必须是较短的 int32 向量。</translation>
    </message>
    <message>
        <source>A slice names more axes than the tensor has.</source>
        <translation>切片指定的轴多于张量的轴数。</translation>
    </message>
    <message>
        <source>The input, output and weights must have four axes.</source>
        <translation>输入、输出和权重必须有四个轴。</translation>
    </message>
    <message>
        <source>The slice reaches outside its input.</source>
        <translation>切片超出了其输入的范围。</translation>
    </message>
    <message>
        <source>An amount of padding is negative or absurdly large.</source>
        <translation>填充量为负或大得不合理。</translation>
    </message>
    <message>
        <source>The permutation names an axis twice.</source>
        <translation>排列中有一个轴出现了两次。</translation>
    </message>
    <message>
        <source>A {output} output cannot be made from a {input} input.</source>
        <translation>无法由 {input} 的输入得到 {output} 的输出。</translation>
    </message>
    <message>
        <source>The shape {shape} of &quot;{name}&quot; does not fit the other tensors.</source>
        <translation>“{name}”的形状 {shape} 与其他张量不符。</translation>
    </message>
    <message>
        <source>An index lies outside the input.</source>
        <translation>有索引超出了输入的范围。</translation>
    </message>
    <message>
        <source>Nothing produces tensor &quot;{name}&quot;.</source>
        <translation>没有算子产生张量“{name}”。</translation>
    </message>
    <message>
        <source>The graph has a cycle through &quot;{first}&quot; and &quot;{second}&quot;.</source>
        <translation>图中有经过“{first}”和“{second}”的环。</translation>
    </message>
    <message>
        <source>The operators are out of order: &quot;{reader}&quot; reads &quot;{name}&quot; before it is produced.</source>
        <translation>算子顺序有误：“{reader}”在“{name}”产生之前就读取了它。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is produced by an operator, but already has a value.</source>
        <translation>张量“{name}”由算子产生，但它已经有值。</translation>
    </message>
    <message>
        <source>It would take more than {limit} NPU operations.</source>
        <translation>它需要超过 {limit} 个 NPU 操作。</translation>
    </message>
    <message>
        <source>An axis has {size} elements; the limit is {limit}.</source>
        <translation>某个轴有 {size} 个元素；上限是 {limit}。</translation>
    </message>
    <message>
        <source>The input&apos;s scale of {scale} is too coarse for this function.</source>
        <translation>输入的缩放因子 {scale} 对此函数而言太粗。</translation>
    </message>
    <message>
        <source>The scales give a factor of {factor}, which the NPU cannot multiply by.</source>
        <translation>各缩放因子得出的系数为 {factor}，NPU 无法乘以该值。</translation>
    </message>
    <message>
        <source>The {accelerator} has no command {word}, or it is cut short.</source>
        <translation>{accelerator} 没有命令 {word}，或该命令不完整。</translation>
    </message>
    <message>
        <source>STOP is not the last command.</source>
        <translation>STOP 不是最后一条命令。</translation>
    </message>
    <message>
        <source>{register} holds the value {value}, which has no defined meaning.</source>
        <translation>{register} 的值 {value} 没有明确的含义。</translation>
    </message>
    <message>
        <source>The stream uses {feature}, which no known compiler emits and the simulator cannot check.</source>
        <translation>命令流使用了{feature}，没有已知的编译器会生成它，模拟器也无法检查。</translation>
    </message>
    <message>
        <source>{command} sets the reserved bits {bits}.</source>
        <translation>{command} 设置了保留位 {bits}。</translation>
    </message>
    <message>
        <source>The driver takes an interrupt before STOP for a fault.</source>
        <translation>驱动会把 STOP 之前的中断视为故障。</translation>
    </message>
    <message>
        <source>PARALLEL_MODE must be set to {value} before any operation.</source>
        <translation>必须在任何操作之前把 PARALLEL_MODE 设为 {value}。</translation>
    </message>
    <message>
        <source>The command stream has more than {count} operations.</source>
        <translation>命令流中的操作超过 {count} 个。</translation>
    </message>
    <message>
        <source>The operation uses {register}, which this stream has not set.</source>
        <translation>该操作使用了此命令流未设置的 {register}。</translation>
    </message>
    <message>
        <source>sub-kernels of 4x4</source>
        <translation>4x4 的子核</translation>
    </message>
    <message>
        <source>a 2D or 3D DMA</source>
        <translation>二维或三维 DMA</translation>
    </message>
    <message>
        <source>a DMA out of the internal RAM</source>
        <translation>从内部 RAM 读出的 DMA</translation>
    </message>
    <message>
        <source>a DMA to the internal RAM of only some cores</source>
        <translation>只写入部分核心内部 RAM 的 DMA</translation>
    </message>
    <message>
        <source>The NPU has no {type} feature maps.</source>
        <translation>NPU 不支持 {type} 特征图。</translation>
    </message>
    <message>
        <source>The value {value} does not fit the NPU&apos;s {register} command.</source>
        <translation>值 {value} 超出了 NPU 的 {register} 命令的范围。</translation>
    </message>
    <message>
        <source>The NPU&apos;s driver would refuse this payload: {cause}</source>
        <translation>NPU 驱动会拒绝此载荷：{cause}</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>它不完整。</translation>
    </message>
    <message>
        <source>its command stream is not aligned to 16 bytes.</source>
        <translation>其命令流未按 16 字节对齐。</translation>
    </message>
    <message>
        <source>its command stream is longer than 16 MiB.</source>
        <translation>其命令流长于 16 MiB。</translation>
    </message>
    <message>
        <source>no Ethos-U has the configuration {word}.</source>
        <translation>没有哪款 Ethos-U 具有配置 {word}。</translation>
    </message>
    <message>
        <source>the {accelerator} does not have architecture {major}.{minor}.</source>
        <translation>{accelerator} 的架构不是 {major}.{minor}。</translation>
    </message>
    <message>
        <source>it holds more than one command stream.</source>
        <translation>它包含不止一个命令流。</translation>
    </message>
    <message>
        <source>it holds the unknown action {code}.</source>
        <translation>它包含未知的动作 {code}。</translation>
    </message>
    <message>
        <source>it does not name its accelerator.</source>
        <translation>它没有指明加速器。</translation>
    </message>
    <message>
        <source>it holds no command stream.</source>
        <translation>它不包含命令流。</translation>
    </message>
    <message>
        <source>it is an unknown kind of COP2 payload.</source>
        <translation>它是未知类型的 COP2 载荷。</translation>
    </message>
    <message>
        <source>it has an unknown layout of inputs and outputs.</source>
        <translation>其输入和输出的布局未知。</translation>
    </message>
    <message>
        <source>its length is not a multiple of 4 bytes.</source>
        <translation>其长度不是 4 字节的倍数。</translation>
    </message>
    <message>
        <source>it does not start with COP1.</source>
        <translation>它不以 COP1 开头。</translation>
    </message>
    <message>
        <source>The weight stream is malformed: {cause}</source>
        <translation>权重流格式有误：{cause}</translation>
    </message>
    <message>
        <source>a spare slot is not 0.</source>
        <translation>某个空余位置不为 0。</translation>
    </message>
    <message>
        <source>something follows its end marker.</source>
        <translation>结束标记之后还有内容。</translation>
    </message>
    <message>
        <source>it ends without an end marker.</source>
        <translation>它结束时没有结束标记。</translation>
    </message>
    <message>
        <source>a slice has a reserved code.</source>
        <translation>某个分片使用了保留代码。</translation>
    </message>
    <message>
        <source>a slice has more than 32767 indices.</source>
        <translation>某个分片的索引超过 32767 个。</translation>
    </message>
    <message>
        <source>a slice lacks the palette that it needs.</source>
        <translation>某个分片缺少所需的调色板。</translation>
    </message>
    <message>
        <source>an index is out of range.</source>
        <translation>有索引超出范围。</translation>
    </message>
    <message>
        <source>it holds more than {count} weights.</source>
        <translation>它包含的权重超过 {count} 个。</translation>
    </message>
    <message>
        <source>its length is not a multiple of 16 bytes.</source>
        <translation>其长度不是 16 字节的倍数。</translation>
    </message>
    <message>
        <source>There are too many weights for one stream.</source>
        <translation>权重太多，一个流放不下。</translation>
    </message>
    <message>
        <source>A weight lies outside the NPU&apos;s range of -255 to 255.</source>
        <translation>有权重超出了 NPU 的范围 -255 到 255。</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>常量折叠</translation>
    </message>
    <message>
        <source>Remove dead code</source>
        <translation>删除无用代码</translation>
    </message>
    <message>
        <source>Drops operators whose results nothing reads.</source>
        <translation>删除结果无人读取的算子。</translation>
    </message>
    <message>
        <source>Merge dilation</source>
        <translation>合并膨胀卷积</translation>
    </message>
    <message>
        <source>Turns SPACE_TO_BATCH_ND, a convolution and BATCH_TO_SPACE_ND into one dilated convolution.</source>
        <translation>把 SPACE_TO_BATCH_ND、卷积和 BATCH_TO_SPACE_ND 合成一个膨胀卷积。</translation>
    </message>
    <message>
        <source>Place operators</source>
        <translation>分配算子</translation>
    </message>
    <message>
        <source>Gives the NPU every operator that meets all of its rules, and the CPU the rest.</source>
        <translation>把满足全部规则的算子交给 NPU，其余交给 CPU。</translation>
    </message>
    <message>
        <source>Merges transposes and reshapes that follow each other, and drops those that move nothing.</source>
        <translation>合并相邻的转置和变形，并删除不移动数据的那些。</translation>
    </message>
    <message>
        <source>Fold padding</source>
        <translation>并入填充</translation>
    </message>
    <message>
        <source>Lets a convolution pad its input as it reads, so that a PAD before it is not copied through memory.</source>
        <translation>让卷积在读取时填充输入，使其前面的 PAD 不必经内存复制。</translation>
    </message>
    <message>
        <source>Fuse activations</source>
        <translation>融合激活函数</translation>
    </message>
    <message>
        <source>Order operators</source>
        <translation>算子排序</translation>
    </message>
    <message>
        <source>Brings the CPU&apos;s operators together, so that the NPU is started as few times as possible.</source>
        <translation>把 CPU 的算子排在一起，使 NPU 的启动次数尽量少。</translation>
    </message>
    <message>
        <source>Use views</source>
        <translation>使用视图</translation>
    </message>
    <message>
        <source>Lets neighbours read and write reshapes, slices and concatenations in place, instead of copying them.</source>
        <translation>让相邻算子原地读写变形、切片和拼接的数据，而不是复制。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a pass that can be turned off; the choices are {names}.</source>
        <translation>“{name}”不是可关闭的编译遍；可选：{names}。</translation>
    </message>
    <message>
        <source>The model needs {bytes} bytes of memory, more than the simulator takes on.</source>
        <translation>模型需要 {bytes} 字节内存，超出了模拟器的处理范围。</translation>
    </message>
    <message>
        <source>The model is already compiled. Another target needs the source model.</source>
        <translation>模型已编译。更换目标需要源模型。</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}. Another target needs the source model.</source>
        <translation>模型已为 {accelerator} 编译。更换目标需要源模型。</translation>
    </message>
    <message>
        <source>Remove that setting.</source>
        <translation>请取消该设置。</translation>
    </message>
    <message>
        <source>There is no operator with UID {uid}; the model has {count}.</source>
        <translation>没有 UID 为 {uid} 的算子；模型共有 {count} 个算子。</translation>
    </message>
    <message>
        <source>Change the operator&apos;s sizes or scales, or leave it on the CPU.</source>
        <translation>请修改该算子的尺寸或缩放因子，或把它留在 CPU 上。</translation>
    </message>
    <message>
        <source>Lower operators</source>
        <translation>降级算子</translation>
    </message>
    <message>
        <source>The tensor alignment must be a power of two, 16 or more, not {alignment}.</source>
        <translation>张量对齐必须是不小于 16 的 2 的幂，而非 {alignment}。</translation>
    </message>
    <message>
        <source>Write the model</source>
        <translation>写出模型</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The file as it is.</source>
        <translation>文件的原样内容。</translation>
    </message>
    <message>
        <source>The compiler that made this file left it on the CPU.</source>
        <translation>生成此文件的编译器把它留在了 CPU 上。</translation>
    </message>
    <message>
        <source>Check the source model to see why.</source>
        <translation>请检查源模型以了解原因。</translation>
    </message>
    <message>
        <source>The plan puts &apos;{tensor}&apos; at {offset}, which is not a multiple of 16.</source>
        <translation>内存规划把“{tensor}”放在 {offset}，这不是 16 的倍数。</translation>
    </message>
    <message>
        <source>The plan puts &apos;{tensor}&apos; on top of &apos;{other}&apos;, which is still needed.</source>
        <translation>内存规划让“{tensor}”覆盖了仍需使用的“{other}”。</translation>
    </message>
    <message>
        <source>Subgraph {subgraph} writes over &apos;{tensor}&apos;, which is still needed.</source>
        <translation>子图 {subgraph} 覆盖了仍需使用的“{tensor}”。</translation>
    </message>
    <message>
        <source>The operator&apos;s options must be a flexbuffer that holds the integer 1.</source>
        <translation>该算子的选项必须是含有整数 1 的 flexbuffer。</translation>
    </message>
    <message>
        <source>The data of &apos;{tensor}&apos; does not start on a 16-byte boundary of the file.</source>
        <translation>“{tensor}”的数据在文件中未从 16 字节边界开始。</translation>
    </message>
    <message>
        <source>The plan gives &apos;{tensor}&apos; no place, so the stream cannot find it.</source>
        <translation>内存规划没有给“{tensor}”分配位置，命令流无法找到它。</translation>
    </message>
    <message>
        <source>The stream writes over &apos;{tensor}&apos;, which is still needed.</source>
        <translation>命令流覆盖了仍需使用的“{tensor}”。</translation>
    </message>
    <message>
        <source>A row of the debug database has no number for &quot;{column}&quot;.</source>
        <translation>调试数据库中有一行的“{column}”不是数字。</translation>
    </message>
    <message>
        <source>The debug database is for another source model: its operator {index} is a {type} that this one lacks.</source>
        <translation>调试数据库属于另一个源模型：其算子 {index} 是 {type}，而此模型中没有。</translation>
    </message>
    <message>
        <source>The model is compiled for the {actual}, not the {chosen}.</source>
        <translation>模型是为 {actual} 而非 {chosen} 编译的。</translation>
    </message>
    <message>
        <source>The command stream asks for too much work to estimate.</source>
        <translation>命令流的工作量太大，无法估算。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is state, which has no place in separate input and output regions. Leave its operator on the CPU, or do without --separate-io-regions.</source>
        <translation>“{name}”是状态，无法放入独立的输入和输出区域。请把它的算子留在 CPU 上，或不使用 --separate-io-regions。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{faults} Further faults: {count}.</source>
        <translation>{faults}另有 {count} 处错误。</translation>
    </message>
    <message>
        <source>The batch size of input &quot;{name}&quot; is dynamic, and is taken as {size}.</source>
        <translation>输入“{name}”的批大小是动态的，按 {size} 处理。</translation>
    </message>
    <message>
        <source>Input &quot;{name}&quot; has the dynamic shape {shape}, so what depends on it cannot run on the NPU. Export it with a fixed size.</source>
        <translation>输入“{name}”具有动态形状 {shape}，依赖它的算子无法在 NPU 上运行。请以固定尺寸导出。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>Its first four inputs must be uint8 tensors.</source>
        <translation>其前四个输入必须是 uint8 张量。</translation>
    </message>
    <message>
        <source>It is for another accelerator than the first.</source>
        <translation>它面向的加速器与第一个不同。</translation>
    </message>
    <message>
        <source>It lays out its inputs and outputs otherwise than the first.</source>
        <translation>其输入和输出的布局与第一个不同。</translation>
    </message>
    <message>
        <source>The ethos-u operator {index} of subgraph {subgraph} cannot run. {cause}</source>
        <translation>子图 {subgraph} 的 ethos-u 算子 {index} 无法运行。{cause}</translation>
    </message>
    <message>
        <source>Subgraph {subgraph}, operator {index}: {message} [{rule}]</source>
        <translation>子图 {subgraph}，算子 {index}：{message} [{rule}]</translation>
    </message>
    <message>
        <source>Subgraph {subgraph}, operator {index}, command at byte {offset}: {message} [{rule}]</source>
        <translation>子图 {subgraph}，算子 {index}，第 {offset} 字节处的命令：{message} [{rule}]</translation>
    </message>
    <message>
        <source>The provenance table does not fit the source model.</source>
        <translation>溯源表与源模型不符。</translation>
    </message>
    <message>
        <source>With separate input and output regions, only plain tensors can be simulated, and no state.</source>
        <translation>使用独立的输入和输出区域时，只能模拟普通张量，不能模拟状态。</translation>
    </message>
    <message>
        <source>The tensor &apos;{tensor}&apos; is too large to simulate.</source>
        <translation>张量“{tensor}”太大，无法模拟。</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation>权重解码器</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>The model needs at least {needed} bytes of SRAM ({rounded}), and the limit is {limit} bytes.</source>
        <translation>模型至少需要 {needed} 字节 SRAM（{rounded}），而上限是 {limit} 字节。</translation>
    </message>
    <message>
        <source>change that operator so that it runs on the NPU, where its tensors need not be stored whole</source>
        <translation>修改该算子使其在 NPU 上运行，这样其张量就不必完整保存</translation>
    </message>
    <message>
        <source>{need} The peak is at {type} &quot;{name}&quot;. Raise the limit to {enough}, or {help}.</source>
        <translation>{need}峰值位于 {type}“{name}”。请把上限提高到 {enough}，或{help}。</translation>
    </message>
    <message>
        <source>{need} Raise the limit to {enough}.</source>
        <translation>{need}请把上限提高到 {enough}。</translation>
    </message>
    <message>
        <source>&apos;{tensor}&apos;</source>
        <translation>“{tensor}”</translation>
    </message>
    <message>
        <source>&apos;{tensor}&apos;, the result of {type} (subgraph {subgraph}, operator {index})</source>
        <translation>“{tensor}”，即 {type} 的结果（子图 {subgraph}，算子 {index}）</translation>
    </message>
    <message>
        <source>The simulator found broken rules ({count}), so this file may fail on a device.</source>
        <translation>模拟器发现违反规则（{count} 处），此文件在设备上可能出错。</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model differs from its source by up to {largest}.</source>
        <translation>在模拟器上，编译后的模型与源模型最多相差 {largest}。</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU. Its CPU operators match the source (values compared: {values}).</source>
        <translation>此模型没有任何部分在 NPU 上运行。其 CPU 算子与源模型一致（比较了 {values} 个值）。</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model matches its source exactly and breaks no rule (values compared: {values}, inputs: {inputs}).</source>
        <translation>在模拟器上，编译后的模型与源模型完全一致，且未违反任何规则（比较了 {values} 个值，{inputs} 组输入）。</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model is within {largest} of its source and breaks no rule (values compared: {values}, inputs: {inputs}).</source>
        <translation>在模拟器上，编译后的模型与源模型相差不超过 {largest}，且未违反任何规则（比较了 {values} 个值，{inputs} 组输入）。</translation>
    </message>
    <message>
        <source>The model has no subgraph to run.</source>
        <translation>模型没有可运行的子图。</translation>
    </message>
    <message>
        <source>The two models differ in the number, type, size or quantisation of their inputs or outputs. Was this file compiled from this source?</source>
        <translation>两个模型的输入或输出在数量、类型、大小或量化上不同。此文件是由该源模型编译的吗？</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>The source model is already compiled. Give the original first, then the compiled file.</source>
        <translation>源模型已经是编译过的。请先给出原始模型，再给出编译后的文件。</translation>
    </message>
    <message>
        <source>Its inputs differ in type.</source>
        <translation>其输入的类型不同。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>它除以了零。</translation>
    </message>
    <message>
        <source>An integer cannot be raised to a negative power.</source>
        <translation>整数不能取负数次幂。</translation>
    </message>
    <message>
        <source>Its input has no scale.</source>
        <translation>其输入没有缩放因子。</translation>
    </message>
    <message>
        <source>Its inputs differ in shape.</source>
        <translation>其输入的形状不同。</translation>
    </message>
    <message>
        <source>Its condition is not boolean.</source>
        <translation>其条件不是布尔值。</translation>
    </message>
    <message>
        <source>Its input {position} is missing.</source>
        <translation>缺少其输入 {position}。</translation>
    </message>
    <message>
        <source>Its input {position} has the shape {shape}, but needs {rank} axes.</source>
        <translation>其输入 {position} 的形状为 {shape}，但需要 {rank} 个轴。</translation>
    </message>
    <message>
        <source>Its input {position} must be a single number.</source>
        <translation>其输入 {position} 必须是单个数。</translation>
    </message>
    <message>
        <source>The depth of its weights does not fit that of its input.</source>
        <translation>其权重的深度与输入的深度不符。</translation>
    </message>
    <message>
        <source>The first axis of depthwise weights must have size 1.</source>
        <translation>深度卷积权重的第一个轴大小必须为 1。</translation>
    </message>
    <message>
        <source>Its output shape does not fit its input and weights.</source>
        <translation>其输出形状与输入和权重不符。</translation>
    </message>
    <message>
        <source>Its custom options are damaged.</source>
        <translation>其自定义选项已损坏。</translation>
    </message>
    <message>
        <source>Its boxes, scores and anchors do not fit each other.</source>
        <translation>其边框、得分和锚框互不匹配。</translation>
    </message>
    <message>
        <source>Its weights have more scales than it has output channels.</source>
        <translation>其权重的缩放因子多于输出通道数。</translation>
    </message>
    <message>
        <source>Its bias does not have one value for each output channel.</source>
        <translation>其偏置不是每个输出通道一个值。</translation>
    </message>
    <message>
        <source>Its input is quantised, but its output is not.</source>
        <translation>其输入已量化，但输出没有。</translation>
    </message>
    <message>
        <source>Its scales give a factor that is not a finite number.</source>
        <translation>其缩放因子得出的系数不是有限数。</translation>
    </message>
    <message>
        <source>The shape of its indices does not fit its data.</source>
        <translation>其索引的形状与数据不符。</translation>
    </message>
    <message>
        <source>Index {index} lies outside an axis of size {size}.</source>
        <translation>索引 {index} 超出了大小为 {size} 的轴。</translation>
    </message>
    <message>
        <source>Its condition is not a single boolean.</source>
        <translation>其条件不是单个布尔值。</translation>
    </message>
    <message>
        <source>The model has {expected} inputs, but {given} were given.</source>
        <translation>模型有 {expected} 个输入，但提供了 {given} 个。</translation>
    </message>
    <message>
        <source>Input {position} ({name}) is {shape} {type}, but was given {given} {given_type}.</source>
        <translation>输入 {position}（{name}）是 {shape} {type}，但提供的是 {given} {given_type}。</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>It has the wrong number of outputs.</source>
        <translation>其输出个数不对。</translation>
    </message>
    <message>
        <source>It names a subgraph that the model lacks.</source>
        <translation>它引用了模型中不存在的子图。</translation>
    </message>
    <message>
        <source>Its subgraphs call themselves, or are nested too deeply.</source>
        <translation>其子图调用了自身，或嵌套过深。</translation>
    </message>
    <message>
        <source>It has not ended after {count} calls of subgraphs.</source>
        <translation>调用子图 {count} 次后它仍未结束。</translation>
    </message>
    <message>
        <source>Its subgraph {index} takes another number of inputs.</source>
        <translation>其子图 {index} 需要的输入个数不同。</translation>
    </message>
    <message>
        <source>It needs the handle of a variable, and one value.</source>
        <translation>它需要一个变量句柄和一个值。</translation>
    </message>
    <message>
        <source>A tensor of type {type} cannot have an activation.</source>
        <translation>{type} 类型的张量不能带激活函数。</translation>
    </message>
    <message>
        <source>Its input {position} does not hold {shape} values of type {type}.</source>
        <translation>其输入 {position} 不是 {shape} 个 {type} 类型的值。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; cannot run. {cause}</source>
        <translation>{type}“{name}”无法运行。{cause}</translation>
    </message>
    <message>
        <source>There is no reference kernel for it with these inputs: {types}.</source>
        <translation>没有适用于这些输入的参考内核：{types}。</translation>
    </message>
    <message>
        <source>It computes {computed}, but its output is {declared}.</source>
        <translation>它算出的是 {computed}，但其输出是 {declared}。</translation>
    </message>
    <message>
        <source>Its block size does not divide its input.</source>
        <translation>其块大小不能整除输入。</translation>
    </message>
    <message>
        <source>It needs two margins for each axis.</source>
        <translation>每个轴需要两个边距。</translation>
    </message>
    <message>
        <source>Its margins are wider than what they mirror.</source>
        <translation>其边距比被镜像的内容还宽。</translation>
    </message>
    <message>
        <source>It names an axis twice.</source>
        <translation>它两次指定了同一个轴。</translation>
    </message>
    <message>
        <source>It needs one value for each axis of its input.</source>
        <translation>其输入的每个轴都需要一个值。</translation>
    </message>
    <message>
        <source>It needs a positive block size for each of one or two spatial axes.</source>
        <translation>一个或两个空间轴各需要一个正的块大小。</translation>
    </message>
    <message>
        <source>Its input {position} must have {count} elements.</source>
        <translation>其输入 {position} 必须有 {count} 个元素。</translation>
    </message>
    <message>
        <source>Its cell state&apos;s scale must be 2^-15 to 2^-9.</source>
        <translation>其单元状态的缩放因子必须在 2^-15 到 2^-9 之间。</translation>
    </message>
    <message>
        <source>Its inputs need at least two axes.</source>
        <translation>其输入至少需要两个轴。</translation>
    </message>
    <message>
        <source>Its matrices differ in their shared size.</source>
        <translation>其两个矩阵的公共维度不一致。</translation>
    </message>
    <message>
        <source>Its input needs at least one axis.</source>
        <translation>其输入至少需要一个轴。</translation>
    </message>
    <message>
        <source>The axis that it searches is empty.</source>
        <translation>它搜索的轴为空。</translation>
    </message>
    <message>
        <source>It asks for more values than a row has.</source>
        <translation>它要求的值多于一行所含的值。</translation>
    </message>
    <message>
        <source>It needs a positive height and width, before and after.</source>
        <translation>变换前后的高和宽都必须为正。</translation>
    </message>
    <message>
        <source>It cannot move values that are not whole bytes.</source>
        <translation>它无法移动不是整字节的值。</translation>
    </message>
    <message>
        <source>Its permutation does not name each axis once.</source>
        <translation>其排列没有让每个轴恰好出现一次。</translation>
    </message>
    <message>
        <source>The shapes {first} and {second} do not broadcast.</source>
        <translation>形状 {first} 和 {second} 无法广播。</translation>
    </message>
    <message>
        <source>A tensor of shape {from} cannot take the shape {to}.</source>
        <translation>形状为 {from} 的张量无法变成 {to}。</translation>
    </message>
    <message>
        <source>Its step does not lead from its start to its limit.</source>
        <translation>按其步长无法从起点到达终点。</translation>
    </message>
    <message>
        <source>Its parts do not add up to the axis that it splits.</source>
        <translation>其各部分之和不等于被拆分的轴。</translation>
    </message>
    <message>
        <source>It has a stride of 0.</source>
        <translation>其步长为 0。</translation>
    </message>
    <message>
        <source>Tensor {name} is not stored as plain values.</source>
        <translation>张量 {name} 不是以普通数值存储的。</translation>
    </message>
    <message>
        <source>Tensor {name} is read before anything has written it.</source>
        <translation>张量 {name} 在写入之前就被读取。</translation>
    </message>
    <message>
        <source>Tensor {name} is {declared}, but is given {given}.</source>
        <translation>张量 {name} 是 {declared}，却被赋予 {given}。</translation>
    </message>
    <message>
        <source>Tensor {name} has grown to {shape}, beyond the memory planned for it.</source>
        <translation>张量 {name} 已增大到 {shape}，超出了为它规划的内存。</translation>
    </message>
    <message>
        <source>Its output scale is too fine for its input scale.</source>
        <translation>相对于输入的缩放因子，其输出的缩放因子太细。</translation>
    </message>
    <message>
        <source>One of its tensors cannot be {type}.</source>
        <translation>它的某个张量不能是 {type}。</translation>
    </message>
    <message>
        <source>A tensor would have a negative size.</source>
        <translation>某个张量的大小将为负数。</translation>
    </message>
    <message>
        <source>A tensor would have more than {limit} elements.</source>
        <translation>某个张量的元素将超过 {limit} 个。</translation>
    </message>
    <message>
        <source>A tensor of rank {rank} has no axis {axis}.</source>
        <translation>秩为 {rank} 的张量没有轴 {axis}。</translation>
    </message>
    <message>
        <source>Tensor {name} needs one scale, not one for each channel.</source>
        <translation>张量 {name} 需要单个缩放因子，而不是每通道一个。</translation>
    </message>
    <message>
        <source>Tensor {name} lacks a scale or a zero point.</source>
        <translation>张量 {name} 缺少缩放因子或零点。</translation>
    </message>
    <message>
        <source>Tensor {name} has the scale {scale}.</source>
        <translation>张量 {name} 的缩放因子为 {scale}。</translation>
    </message>
    <message>
        <source>The zero point of tensor {name} lies outside its type.</source>
        <translation>张量 {name} 的零点超出了其类型的范围。</translation>
    </message>
    <message>
        <source>Its kernel size, stride and dilation must be positive.</source>
        <translation>其核大小、步长和膨胀率必须为正。</translation>
    </message>
    <message>
        <source>{runtime} does not know the custom operator &quot;{code}&quot;.</source>
        <translation>{runtime} 不认识自定义算子“{code}”。</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; is a TensorFlow (Flex) operator, which TFLite Micro cannot run.</source>
        <translation>“{code}”是 TensorFlow (Flex) 算子，TFLite Micro 无法运行。</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; is a TensorFlow (Flex) operator, which needs the Flex delegate.</source>
        <translation>“{code}”是 TensorFlow (Flex) 算子，需要 Flex 委托。</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {type}.</source>
        <translation>TFLite Micro 没有 {type} 的内核。</translation>
    </message>
    <message>
        <source>TFLite Micro refuses {type} with float data and quantised weights.</source>
        <translation>TFLite Micro 拒绝数据为浮点而权重已量化的 {type}。</translation>
    </message>
    <message>
        <source>TFLite Micro has a kernel, but CMSIS-NN does not speed it up when it broadcasts.</source>
        <translation>TFLite Micro 有内核，但广播时 CMSIS-NN 不会加速它。</translation>
    </message>
    <message>
        <source>TFLite Micro has a kernel, and CMSIS-NN speeds it up for {type}.</source>
        <translation>TFLite Micro 有内核，且 CMSIS-NN 会针对 {type} 加速。</translation>
    </message>
    <message>
        <source>{runtime} supports it.</source>
        <translation>{runtime} 支持它。</translation>
    </message>
    <message>
        <source>{runtime} does not support {type} with the fused activation {used}; it supports {allowed}.</source>
        <translation>{runtime} 不支持带融合激活函数 {used} 的 {type}；它支持 {allowed}。</translation>
    </message>
    <message>
        <source>There is no table for Arm NN {version}; the choices are {versions}.</source>
        <translation>没有 Arm NN {version} 的支持表；可选：{versions}。</translation>
    </message>
    <message>
        <source>constant weights and bias</source>
        <translation>权重和偏置为常量</translation>
    </message>
    <message>
        <source>a bias</source>
        <translation>带有偏置</translation>
    </message>
    <message>
        <source>constant sizes, axes and amounts</source>
        <translation>尺寸、轴和数量为常量</translation>
    </message>
    <message>
        <source>2 to 4 parts</source>
        <translation>分为 2 到 4 个部分</translation>
    </message>
    <message>
        <source>4 axes, averaged over the width or the plane</source>
        <translation>有 4 个轴且沿宽度或平面求平均</translation>
    </message>
    <message>
        <source>a stride of 1 if the kernel is 1x1</source>
        <translation>核为 1x1 时步长为 1</translation>
    </message>
    <message>
        <source>a beta of 1</source>
        <translation>beta 为 1</translation>
    </message>
    <message>
        <source>strides of 1, and no axis added or dropped</source>
        <translation>步长为 1 且不增减轴</translation>
    </message>
    <message>
        <source>XNNPACK does not support {type} on {data}.</source>
        <translation>XNNPACK 不支持 {data} 上的 {type}。</translation>
    </message>
    <message>
        <source>XNNPACK supports {type} only with {condition}.</source>
        <translation>XNNPACK 仅在{condition}的情况下支持 {type}。</translation>
    </message>
    <message>
        <source>{figure} {before} to {after}</source>
        <translation>{figure}从 {before} 变为 {after}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}；{second}</translation>
    </message>
    <message>
        <source>the same memory and time</source>
        <translation>内存和时间不变</translation>
    </message>
    <message>
        <source>blocker</source>
        <translation>阻碍</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>re-export</source>
        <translation>重新导出</translation>
    </message>
    <message>
        <source>retraining</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>{pass}: removed.</source>
        <translation>{pass}：已删除。</translation>
    </message>
    <message>
        <source>{pass}: became {type}, UID {uid}.</source>
        <translation>{pass}：变为 {type}，UID {uid}。</translation>
    </message>
    <message>
        <source>It needs no commands: its neighbours read and write the data in place.</source>
        <translation>它不需要命令：相邻算子会原地读写数据。</translation>
    </message>
    <message>
        <source>Placed on the NPU.</source>
        <translation>分配到 NPU。</translation>
    </message>
    <message>
        <source>Left on the CPU.</source>
        <translation>留在 CPU 上。</translation>
    </message>
    <message>
        <source>Runs in stripes, in a cascade of {count} operators.</source>
        <translation>在含 {count} 个算子的级联中按条带运行。</translation>
    </message>
    <message>
        <source>{model} on {accelerator}</source>
        <translation>{accelerator} 上的 {model}</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Change ({effort})</source>
        <translation>更改（{effort}）</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>The model&apos;s tensors need {bytes} bytes at once; a memory plan can hold 2 GiB.</source>
        <translation>模型的张量同时需要 {bytes} 字节；内存规划最多容纳 2 GiB。</translation>
    </message>
    <message>
        <source>Encode weights</source>
        <translation>编码权重</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Emit commands</source>
        <translation>生成命令</translation>
    </message>
    <message>
        <source>Several elements of the output have the same address.</source>
        <translation>输出中有多个元素的地址相同。</translation>
    </message>
    <message>
        <source>The output overwrites the operation&apos;s own weights or scales.</source>
        <translation>输出覆盖了该操作自己的权重或缩放记录。</translation>
    </message>
    <message>
        <source>A block of the output overwrites input that a later block reads.</source>
        <translation>输出的某个块覆盖了后续块要读取的输入。</translation>
    </message>
    <message>
        <source>{what} covers bytes {begin} to {end} of region {region}, which has {size}.</source>
        <translation>{what} 覆盖区域 {region} 的第 {begin} 至 {end} 字节，而该区域只有 {size} 字节。</translation>
    </message>
    <message>
        <source>{what} lies in region {region}, which holds constants.</source>
        <translation>{what} 位于存放常量的区域 {region}。</translation>
    </message>
    <message>
        <source>{what} has an address, stride or length of {value}, which is not a multiple of {multiple}.</source>
        <translation>{what} 的地址、步长或长度为 {value}，不是 {multiple} 的倍数。</translation>
    </message>
    <message>
        <source>The DMA has no bytes to copy.</source>
        <translation>该 DMA 没有要复制的字节。</translation>
    </message>
    <message>
        <source>This operation cannot turn {input} into {output}.</source>
        <translation>此操作无法把 {input} 变成 {output}。</translation>
    </message>
    <message>
        <source>The inputs are {first} and {second}, but must have one type.</source>
        <translation>输入为 {first} 和 {second}，但类型必须相同。</translation>
    </message>
    <message>
        <source>IFM2_SCALAR cannot stand for {value} as {type}.</source>
        <translation>IFM2_SCALAR 无法以 {type} 表示 {value}。</translation>
    </message>
    <message>
        <source>The {type} {map} cannot have the zero point {value}.</source>
        <translation>{type} 类型的 {map} 不能以 {value} 为零点。</translation>
    </message>
    <message>
        <source>40-bit accumulators are only for a 16-bit input.</source>
        <translation>40 位累加器只用于 16 位输入。</translation>
    </message>
    <message>
        <source>A 32-bit reduce-sum needs an NHWC input.</source>
        <translation>32 位归约求和需要 NHWC 输入。</translation>
    </message>
    <message>
        <source>What a scale does to max pooling or to a padded average is not defined.</source>
        <translation>缩放对最大池化或带填充的平均池化的作用没有定义。</translation>
    </message>
    <message>
        <source>This elementwise operation needs the global scale bit.</source>
        <translation>此逐元素操作需要设置全局缩放位。</translation>
    </message>
    <message>
        <source>A 32-bit ADD or SUB cannot scale its operands.</source>
        <translation>32 位的 ADD 或 SUB 不能缩放其操作数。</translation>
    </message>
    <message>
        <source>The built-in tanh and sigmoid need an int16 output with zero point 0.</source>
        <translation>内置的 tanh 和 sigmoid 需要零点为 0 的 int16 输出。</translation>
    </message>
    <message>
        <source>The limits {lowest} to {highest} are not a range of {type}.</source>
        <translation>限幅 {lowest} 至 {highest} 不是 {type} 的有效范围。</translation>
    </message>
    <message>
        <source>The block needs {needed} banks of the internal RAM, which has {banks}.</source>
        <translation>该块需要内部 RAM 的 {needed} 个存储体，而总共只有 {banks} 个。</translation>
    </message>
    <message>
        <source>{register} is {actual}, but this block needs {expected}.</source>
        <translation>{register} 为 {actual}，但此块需要 {expected}。</translation>
    </message>
    <message>
        <source>The block {height}x{width}x{depth} is not made of whole micro-blocks.</source>
        <translation>块 {height}x{width}x{depth} 不是由完整的微块组成。</translation>
    </message>
    <message>
        <source>Blocks that split the depth must be a multiple of 16 deep, not {depth}.</source>
        <translation>拆分深度的块，其深度必须是 16 的倍数，而非 {depth}。</translation>
    </message>
    <message>
        <source>An operation has too many weights to simulate.</source>
        <translation>某个操作的权重太多，无法模拟。</translation>
    </message>
    <message>
        <source>The stream holds {actual} weights, but the operation takes {expected}.</source>
        <translation>流中有 {actual} 个权重，但该操作需要 {expected} 个。</translation>
    </message>
    <message>
        <source>The weight stream&apos;s padding is not all zeros.</source>
        <translation>权重流的填充不全为零。</translation>
    </message>
    <message>
        <source>One channel&apos;s weights add up to {sum}, but may reach only {limit}.</source>
        <translation>某个通道的权重之和为 {sum}，但最多只能是 {limit}。</translation>
    </message>
    <message>
        <source>The scale records take {actual} bytes, but {channels} channels need {expected}.</source>
        <translation>缩放记录占 {actual} 字节，但 {channels} 个通道需要 {expected} 字节。</translation>
    </message>
    <message>
        <source>The operation can collide with the DMA at byte {offset}: it needs DMA_WAIT {count}.</source>
        <translation>该操作可能与第 {offset} 字节处的 DMA 冲突：需要 DMA_WAIT {count}。</translation>
    </message>
    <message>
        <source>The operation before may still be writing these weights or scales: they need KERNEL_WAIT 0.</source>
        <translation>前一个操作可能仍在写这些权重或缩放记录：需要 KERNEL_WAIT 0。</translation>
    </message>
    <message>
        <source>BLOCKDEP is {actual}, but after the operation before only {safe} is safe.</source>
        <translation>BLOCKDEP 为 {actual}，但在前一个操作之后只有 {safe} 是安全的。</translation>
    </message>
    <message>
        <source>The DMA&apos;s source and destination overlap.</source>
        <translation>该 DMA 的源和目标相互重叠。</translation>
    </message>
    <message>
        <source>The DMA can collide with the operation at byte {offset}: it needs KERNEL_WAIT {count}.</source>
        <translation>该 DMA 可能与第 {offset} 字节处的操作冲突：需要 KERNEL_WAIT {count}。</translation>
    </message>
    <message>
        <source>The DMA can collide with the DMA at byte {offset}: it needs DMA_WAIT 0.</source>
        <translation>该 DMA 可能与第 {offset} 字节处的 DMA 冲突：需要 DMA_WAIT 0。</translation>
    </message>
    <message>
        <source>The {accelerator} has no DMA_WAIT {count}.</source>
        <translation>{accelerator} 没有 DMA_WAIT {count}。</translation>
    </message>
    <message>
        <source>No stream that is known to work shifts by more than 31 bits.</source>
        <translation>已知可用的命令流都没有超过 31 位的移位。</translation>
    </message>
    <message>
        <source>A sum with its bias exceeds 40 bits. The simulator keeps every bit; a device may not.</source>
        <translation>某个和加上偏置后超过 40 位。模拟器保留所有位，设备则未必。</translation>
    </message>
    <message>
        <source>A sum overflows the {bits}-bit accumulators.</source>
        <translation>某个和使 {bits} 位累加器溢出。</translation>
    </message>
    <message>
        <source>An ADD or SUB overflows 32 bits.</source>
        <translation>某个 ADD 或 SUB 溢出了 32 位。</translation>
    </message>
    <message>
        <source>A result overflows the 32-bit output.</source>
        <translation>某个结果使 32 位输出溢出。</translation>
    </message>
    <message>
        <source>A shift&apos;s amount is out of range.</source>
        <translation>移位量超出范围。</translation>
    </message>
    <message>
        <source>No stream that is known to work has a bias beyond 32 bits.</source>
        <translation>已知可用的命令流都没有超过 32 位的偏置。</translation>
    </message>
    <message>
        <source>No stream that is known to work has {feature}.</source>
        <translation>已知可用的命令流都没有用到：{feature}。</translation>
    </message>
    <message>
        <source>a uint16 feature map</source>
        <translation>uint16 特征图</translation>
    </message>
    <message>
        <source>NHCWB16 with another STRIDE_X than one brick</source>
        <translation>STRIDE_X 不等于一个砖块的 NHCWB16</translation>
    </message>
    <message>
        <source>left and right tiles of different heights</source>
        <translation>高度不同的左右分块</translation>
    </message>
    <message>
        <source>a negative stride, other than for an NHWC output</source>
        <translation>负步长（NHWC 输出除外）</translation>
    </message>
    <message>
        <source>a convolution without scale records</source>
        <translation>没有缩放记录的卷积</translation>
    </message>
    <message>
        <source>Arm documents no kernel that is more than 64 high or 4096 in area.</source>
        <translation>Arm 的文档中没有高度超过 64 或面积超过 4096 的核。</translation>
    </message>
    <message>
        <source>a reduce-sum with scale records</source>
        <translation>带缩放记录的归约求和</translation>
    </message>
    <message>
        <source>Arm has recorded a fault in reduce-sums of an NHCWB16 input on two cores.</source>
        <translation>Arm 记录过双核上对 NHCWB16 输入做归约求和时的缺陷。</translation>
    </message>
    <message>
        <source>so much padding for its window</source>
        <translation>相对于窗口如此多的填充</translation>
    </message>
    <message>
        <source>a multiplier for a 32-bit output of narrower inputs</source>
        <translation>较窄输入产生 32 位输出时使用乘数</translation>
    </message>
    <message>
        <source>ABS of another type than int8 or int16</source>
        <translation>int8 和 int16 以外类型的 ABS</translation>
    </message>
    <message>
        <source>LRELU of another type than int16</source>
        <translation>int16 以外类型的 LRELU</translation>
    </message>
    <message>
        <source>MIN or MAX that changes the zero point</source>
        <translation>改变零点的 MIN 或 MAX</translation>
    </message>
    <message>
        <source>different 16-bit multipliers for the operands</source>
        <translation>两个操作数使用不同的 16 位乘数</translation>
    </message>
    <message>
        <source>rounding towards zero</source>
        <translation>向零舍入</translation>
    </message>
    <message>
        <source>a PMU_MASK command</source>
        <translation>PMU_MASK 命令</translation>
    </message>
    <message>
        <source>a DMA that is not aligned to 16 bytes</source>
        <translation>未按 16 字节对齐的 DMA</translation>
    </message>
    <message>
        <source>an output that overlaps its input other than element for element</source>
        <translation>与输入重叠但并非逐元素对应的输出</translation>
    </message>
    <message>
        <source>weights or scales that the operation before writes</source>
        <translation>由前一个操作写入的权重或缩放记录</translation>
    </message>
    <message>
        <source>The stride is {stride}, but may be at most 3.</source>
        <translation>步长为 {stride}，但最大只能是 3。</translation>
    </message>
    <message>
        <source>Pooling cannot be dilated.</source>
        <translation>池化不能带膨胀。</translation>
    </message>
    <message>
        <source>The padding is {pad}, but may be at most 128.</source>
        <translation>填充为 {pad}，但最大只能是 128。</translation>
    </message>
    <message>
        <source>The padding leaves a window nothing to read.</source>
        <translation>填充使某个窗口无数据可读。</translation>
    </message>
    <message>
        <source>The kernel spans {height}x{width}, but may be {rows} high, {columns} wide and {area} in area.</source>
        <translation>核的跨度为 {height}x{width}，但最多只能高 {rows}、宽 {columns}、面积 {area}。</translation>
    </message>
    <message>
        <source>This operation cannot upscale its input in this way.</source>
        <translation>此操作不能以这种方式放大其输入。</translation>
    </message>
    <message>
        <source>The output has {actual} channels, but must have {expected}.</source>
        <translation>输出有 {actual} 个通道，但必须是 {expected} 个。</translation>
    </message>
    <message>
        <source>The command stream asks for more work than the simulator takes on.</source>
        <translation>命令流的工作量超出了模拟器的处理范围。</translation>
    </message>
    <message>
        <source>above 0 and at most 1e12</source>
        <translation>大于 0 且不超过 1e12</translation>
    </message>
    <message>
        <source>{lowest} to {highest}</source>
        <translation>{lowest} 至 {highest}</translation>
    </message>
    <message>
        <source>{section} lacks the key {key}.</source>
        <translation>{section} 缺少键 {key}。</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>{choices} 之一</translation>
    </message>
    <message>
        <source>{key} is unknown and is ignored; {nearest} is probably meant.</source>
        <translation>{key} 未知，已忽略；您可能是指 {nearest}。</translation>
    </message>
    <message>
        <source>{key} is unknown and is ignored.</source>
        <translation>{key} 未知，已忽略。</translation>
    </message>
    <message>
        <source>{key} must be {wanted}, not &quot;{value}&quot;.</source>
        <translation>{key} 必须是{wanted}，而非“{value}”。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number such as 0.5</source>
        <translation>0.5 这样的数</translation>
    </message>
    <message>
        <source>There is no {section}, nor any other section of that kind.</source>
        <translation>没有 {section}，也没有其他同类的节。</translation>
    </message>
    <message>
        <source>There is no {section}; the choices are {names}.</source>
        <translation>没有 {section}；可选：{names}。</translation>
    </message>
    <message>
        <source>{section} inherits from {parent}, which is not defined.</source>
        <translation>{section} 继承自未定义的 {parent}。</translation>
    </message>
    <message>
        <source>{first} and {second} inherit from each other.</source>
        <translation>{first} 和 {second} 互相继承。</translation>
    </message>
    <message>
        <source>a number in Hz, such as 400e6</source>
        <translation>以 Hz 为单位的数，如 400e6</translation>
    </message>
    <message>
        <source>a number of bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>{file} is not valid UTF-16. Save it as UTF-8.</source>
        <translation>{file} 不是有效的 UTF-16。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>{name} is defined twice.</source>
        <translation>{name} 被定义了两次。</translation>
    </message>
    <message>
        <source>A [section] must come first.</source>
        <translation>必须先有一个 [节]。</translation>
    </message>
    <message>
        <source>This is neither a [section] nor a key=value.</source>
        <translation>这既不是 [节]，也不是 键=值。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {message}</source>
        <translation>{file} 第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>{file} is not an .ini file: it must be text, of at most 256 KiB.</source>
        <translation>{file} 不是 .ini 文件：它必须是不超过 256 KiB 的文本。</translation>
    </message>
    <message>
        <source>There is no accelerator &quot;{name}&quot;; the choices are {names}.</source>
        <translation>没有名为“{name}”的加速器；可选：{names}。</translation>
    </message>
    <message>
        <source>In {mode}, arena_mem_area is on {memory}, which cannot be written. Use Shared_Sram or Sram_Only.</source>
        <translation>在 {mode} 中，arena_mem_area 位于不可写的 {memory}。请使用 Shared_Sram 或 Sram_Only。</translation>
    </message>
    <message>
        <source>In {mode}, cache_mem_area is on {memory}, but it must be on Sram.</source>
        <translation>在 {mode} 中，cache_mem_area 位于 {memory}，但它必须位于 Sram。</translation>
    </message>
    <message>
        <source>Ethos-U55 cannot write through Axi1, so neither the arena nor the cache can be there. Use Shared_Sram or Sram_Only.</source>
        <translation>Ethos-U55 不能通过 Axi1 写入，因此张量区和缓存都不能放在那里。请使用 Shared_Sram 或 Sram_Only。</translation>
    </message>
    <message>
        <source>{system} describes another NPU than {accelerator}, so the estimates may mislead.</source>
        <translation>{system} 描述的不是 {accelerator}，因此估算可能有误导。</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}, which the NPU cannot do exactly for {type}.</source>
        <translation>它把 {from} 缩放到 {to}，对于 {type}，NPU 无法精确完成。</translation>
    </message>
    <message>
        <source>Two updates go to slice {index}, and the NPU cannot add them.</source>
        <translation>有两个更新写入切片 {index}，而 NPU 无法把它们相加。</translation>
    </message>
    <message>
        <source>A bias fits {bits} bits, unless it saturates the output whatever the input.</source>
        <translation>偏置须能用 {bits} 位表示，除非它在任何输入下都使输出饱和。</translation>
    </message>
    <message>
        <source>Each axis shrinks by less than 16 and grows by at most 1024. For uint8, the steps between outputs are exact in 15 fractional bits together.</source>
        <translation>每个轴的缩小倍数小于 16，放大倍数不超过 1024。对于 uint8，输出之间的步距合计须能用 15 个小数位精确表示。</translation>
    </message>
    <message>
        <source>Resize in two steps, or use int8 or nearest-neighbour resizing.</source>
        <translation>请分两步缩放，或使用 int8 或最近邻缩放。</translation>
    </message>
    <message>
        <source>No two updates go to the same place.</source>
        <translation>没有两个更新写入同一位置。</translation>
    </message>
    <message>
        <source>Add up the updates that share an index first.</source>
        <translation>请先把索引相同的更新相加。</translation>
    </message>
    <message>
        <source>The condition is a boolean, and the other tensors have one type, out of {types}.</source>
        <translation>条件为布尔值，其他张量的类型相同，为 {types} 之一。</translation>
    </message>
    <message>
        <source>Axes, sizes, amounts and all indices but those of GATHER are constant.</source>
        <translation>轴、尺寸、数量以及 GATHER 之外的所有索引均为常量。</translation>
    </message>
    <message>
        <source>The weights and the bias are constant, except in an 8-bit CONV_2D without groups.</source>
        <translation>权重和偏置为常量，不分组的 8 位 CONV_2D 除外。</translation>
    </message>
    <message>
        <source>An index lies outside the output.</source>
        <translation>有索引超出了输出的范围。</translation>
    </message>
    <message>
        <source>The branch leads to byte {offset}, where no command starts.</source>
        <translation>分支跳转到第 {offset} 字节，那里不是命令的起点。</translation>
    </message>
    <message>
        <source>{register} does not survive a chain, so it must be written again.</source>
        <translation>{register} 在链式操作之后不再有效，必须重新写入。</translation>
    </message>
    <message>
        <source>a feature map in three tiles</source>
        <translation>分为三个分块的特征图</translation>
    </message>
    <message>
        <source>The block&apos;s step in {register} does not follow from the block&apos;s size.</source>
        <translation>{register} 中块的步距与块大小不符。</translation>
    </message>
    <message>
        <source>ACC_FORMAT and OFM_PRECISION disagree on whether there is an output.</source>
        <translation>ACC_FORMAT 和 OFM_PRECISION 对是否有输出的说法不一致。</translation>
    </message>
    <message>
        <source>Both sides of the DMA are indexed.</source>
        <translation>该 DMA 的两端都使用了索引。</translation>
    </message>
    <message>
        <source>The fast weight stream&apos;s header is not valid.</source>
        <translation>快速权重流的头部无效。</translation>
    </message>
    <message>
        <source>The output overlaps an input other than element for element.</source>
        <translation>输出与某个输入重叠，但并非逐元素对应。</translation>
    </message>
    <message>
        <source>Only register writes and DMA_WAIT may come between the members of a chain.</source>
        <translation>链的各成员之间只能有寄存器写入和 DMA_WAIT。</translation>
    </message>
    <message>
        <source>A chain has no last member.</source>
        <translation>某条链没有最后一个成员。</translation>
    </message>
    <message>
        <source>Chain buffer {buffer} does not hold a whole map of this type.</source>
        <translation>链缓冲区 {buffer} 中没有此类型的完整特征图。</translation>
    </message>
    <message>
        <source>Accumulators can only be kept from one single block to another of the same shape.</source>
        <translation>累加器只能在形状相同的单个块之间保留。</translation>
    </message>
    <message>
        <source>This operation cannot take this place in a chain.</source>
        <translation>此操作不能处于链中的这个位置。</translation>
    </message>
    <message>
        <source>The members of a chain must have one shape, block and micro-block.</source>
        <translation>链的各成员必须具有相同的形状、块和微块。</translation>
    </message>
    <message>
        <source>A chain may have 4 members, 3 buffers and 3 inputs from memory.</source>
        <translation>一条链最多可有 4 个成员、3 个缓冲区和 3 个来自内存的输入。</translation>
    </message>
    <message>
        <source>Sparse weights need two zeros in every four, and values of -127 to 127.</source>
        <translation>稀疏权重要求每四个值中有两个零，且取值在 -127 到 127 之间。</translation>
    </message>
    <message>
        <source>The shift or multiplier of scale record {index} does not fit its field.</source>
        <translation>缩放记录 {index} 的移位量或乘数超出了其字段范围。</translation>
    </message>
    <message>
        <source>A branch needs KERNEL_WAIT 0 and DMA_WAIT 0 before it.</source>
        <translation>分支之前需要 KERNEL_WAIT 0 和 DMA_WAIT 0。</translation>
    </message>
    <message>
        <source>A scaled operand overflows 32 bits.</source>
        <translation>缩放后的操作数溢出了 32 位。</translation>
    </message>
    <message>
        <source>A DIV divides by zero.</source>
        <translation>某个 DIV 除以了零。</translation>
    </message>
    <message>
        <source>The DMA&apos;s index {index} lies outside 0 to {highest}.</source>
        <translation>该 DMA 的索引 {index} 不在 0 到 {highest} 之间。</translation>
    </message>
    <message>
        <source>At most one input may be the scalar, and only that one has no storage.</source>
        <translation>最多只能有一个输入是标量，也只有它不占存储。</translation>
    </message>
    <message>
        <source>This operation cannot start its accumulators in this way.</source>
        <translation>此操作不能以这种方式初始化累加器。</translation>
    </message>
    <message>
        <source>{bits}-bit accumulators do not suit this operation&apos;s input.</source>
        <translation>{bits} 位累加器不适合此操作的输入。</translation>
    </message>
    <message>
        <source>This operation needs the global scale bit.</source>
        <translation>此操作需要设置全局缩放位。</translation>
    </message>
    <message>
        <source>What this scale does to this operation is not defined.</source>
        <translation>此缩放对该操作的作用没有定义。</translation>
    </message>
    <message>
        <source>MUL, DIV and operations on 32 bits cannot scale their inputs.</source>
        <translation>MUL、DIV 和 32 位操作不能缩放其输入。</translation>
    </message>
    <message>
        <source>This operation cannot take its weights in this format.</source>
        <translation>此操作不接受这种格式的权重。</translation>
    </message>
    <message>
        <source>A resize by {numerator}/{denominator} cannot start at {offset}.</source>
        <translation>按 {numerator}/{denominator} 的缩放不能从 {offset} 开始。</translation>
    </message>
    <message>
        <source>This operation cannot transpose or reverse its output in this way.</source>
        <translation>此操作不能以这种方式转置或反转其输出。</translation>
    </message>
    <message>
        <source>What limits do to the built-in tanh and sigmoid is not defined.</source>
        <translation>限幅对内置 tanh 和 sigmoid 的作用没有定义。</translation>
    </message>
    <message>
        <source>The block {height}x{width}x{depth} cannot be transposed or reversed in this way.</source>
        <translation>块 {height}x{width}x{depth} 不能以这种方式转置或反转。</translation>
    </message>
    <message>
        <source>This operation has no micro-block of {height}x{width}x{depth}.</source>
        <translation>此操作没有 {height}x{width}x{depth} 的微块。</translation>
    </message>
    <message>
        <source>This resize cannot work in blocks of {height}x{width}x{depth}.</source>
        <translation>此缩放操作不能以 {height}x{width}x{depth} 的块进行。</translation>
    </message>
    <message>
        <source>The block&apos;s input or accumulators do not fit their RAM.</source>
        <translation>该块的输入或累加器放不进相应的 RAM。</translation>
    </message>
    <message>
        <source>a negative stride on the Ethos-U85</source>
        <translation>Ethos-U85 上的负步长</translation>
    </message>
    <message>
        <source>tiles side by side on the Ethos-U85</source>
        <translation>Ethos-U85 上左右并排的分块</translation>
    </message>
    <message>
        <source>rounding towards zero, or asymmetric double rounding</source>
        <translation>向零舍入或非对称双重舍入</translation>
    </message>
    <message>
        <source>IFM_UPSCALE on the Ethos-U85</source>
        <translation>Ethos-U85 上的 IFM_UPSCALE</translation>
    </message>
    <message>
        <source>a matrix product with several rows or with scale records</source>
        <translation>多行或带缩放记录的矩阵乘积</translation>
    </message>
    <message>
        <source>ARGMAX down the height, or of 16-bit values</source>
        <translation>沿高度方向或针对 16 位值的 ARGMAX</translation>
    </message>
    <message>
        <source>POOL NONE of accumulators that were kept</source>
        <translation>对保留的累加器执行 POOL NONE</translation>
    </message>
    <message>
        <source>a chain whose output is transposed</source>
        <translation>输出被转置的链</translation>
    </message>
    <message>
        <source>a strided DMA without indices, or with a negative stride</source>
        <translation>不带索引或步长为负的跨步 DMA</translation>
    </message>
    <message>
        <source>The input, output or weights have the wrong number of axes.</source>
        <translation>输入、输出或权重的轴数不对。</translation>
    </message>
    <message>
        <source>{system} reaches {memory} through {used} ports, but the {accelerator} has {ports}, so the estimates are too low.</source>
        <translation>{system} 通过 {used} 个端口访问 {memory}，但 {accelerator} 只有 {ports} 个，因此估算偏低。</translation>
    </message>
    <message>
        <source>Its int48 result &quot;{name}&quot; would have to be stored.</source>
        <translation>其 int48 结果“{name}”必须被存储。</translation>
    </message>
    <message>
        <source>It shifts {type} values.</source>
        <translation>它对 {type} 值移位。</translation>
    </message>
    <message>
        <source>It does not round.</source>
        <translation>它不做舍入。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is int4.</source>
        <translation>张量“{name}”是 int4。</translation>
    </message>
    <message>
        <source>Quantise the model and export it for TOSA&apos;s integer profile; in ExecuTorch, use EthosUQuantizer.</source>
        <translation>请量化模型并按 TOSA 整数配置导出；在 ExecuTorch 中请使用 EthosUQuantizer。</translation>
    </message>
    <message>
        <source>Only weights are int4.</source>
        <translation>只有权重可以是 int4。</translation>
    </message>
    <message>
        <source>Store the weights in their final order.</source>
        <translation>请按最终顺序存储权重。</translation>
    </message>
    <message>
        <source>Freeze them, or express the product as a MATMUL.</source>
        <translation>请冻结它们，或把乘积写成 MATMUL。</translation>
    </message>
    <message>
        <source>Use int8 here, or target an Ethos-U85.</source>
        <translation>请在此处使用 int8，或改用 Ethos-U85。</translation>
    </message>
    <message>
        <source>The values are int32, and a right shift rounds.</source>
        <translation>值为 int32，且右移带舍入。</translation>
    </message>
    <message>
        <source>The output is not bool.</source>
        <translation>输出不是 bool。</translation>
    </message>
    <message>
        <source>There are {inputs} inputs and {outputs} outputs.</source>
        <translation>有 {inputs} 个输入和 {outputs} 个输出。</translation>
    </message>
    <message>
        <source>A {output} output cannot be made from these inputs and attributes.</source>
        <translation>无法由这些输入和属性得到 {output} 的输出。</translation>
    </message>
    <message>
        <source>The types are a combination that TOSA&apos;s integer profile, EXT-INT16 or EXT-INT4 has.</source>
        <translation>类型组合属于 TOSA 整数配置、EXT-INT16 或 EXT-INT4。</translation>
    </message>
    <message>
        <source>No tensor is empty, and the output&apos;s shape follows from the inputs and attributes.</source>
        <translation>没有空张量，且输出形状由输入和属性决定。</translation>
    </message>
    <message>
        <source>Constant indices lie inside the input.</source>
        <translation>常量索引位于输入范围之内。</translation>
    </message>
    <message>
        <source>Its inputs and outputs differ from those of its blocks.</source>
        <translation>其输入和输出与其块的不一致。</translation>
    </message>
    <message>
        <source>The archive would be larger than 4 GiB.</source>
        <translation>归档将大于 4 GiB。</translation>
    </message>
    <message>
        <source>The archive is compressed. Save it with numpy.savez.</source>
        <translation>归档经过压缩。请用 numpy.savez 保存。</translation>
    </message>
    <message>
        <source>It has {inputs} inputs and {outputs} outputs, but takes {count} and one.</source>
        <translation>它有 {inputs} 个输入和 {outputs} 个输出，但应为 {count} 个和一个。</translation>
    </message>
    <message>
        <source>Its attributes are missing.</source>
        <translation>缺少其属性。</translation>
    </message>
    <message>
        <source>Its {name} must be {count} numbers from {lowest} to {highest}.</source>
        <translation>其 {name} 必须是 {count} 个介于 {lowest} 到 {highest} 的数。</translation>
    </message>
    <message>
        <source>Its rounding mode is unknown, or is double without scale32.</source>
        <translation>其舍入模式未知，或在没有 scale32 时使用了双重舍入。</translation>
    </message>
    <message>
        <source>TOSA allows neither scale32 for int48, nor unsigned values beside 32 bits.</source>
        <translation>TOSA 不允许对 int48 使用 scale32，也不允许无符号值与 32 位并用。</translation>
    </message>
    <message>
        <source>Its mode is unknown.</source>
        <translation>其模式未知。</translation>
    </message>
    <message>
        <source>Its minimum is above its maximum.</source>
        <translation>其最小值大于最大值。</translation>
    </message>
    <message>
        <source>It names a block that the model lacks.</source>
        <translation>它引用了模型中不存在的块。</translation>
    </message>
    <message>
        <source>This is TOSA {major}.{minor}, and Telltale reads TOSA 1.x. Export the model again for TOSA 1.0; in ExecuTorch, use a release whose Ethos-U target asks for TOSA-1.0+INT.</source>
        <translation>这是 TOSA {major}.{minor}，而 Telltale 读取 TOSA 1.x。请按 TOSA 1.0 重新导出模型；在 ExecuTorch 中，请使用 Ethos-U 目标要求 TOSA-1.0+INT 的版本。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has an unknown type, or a shape that is free or too large. Export the model with fixed sizes.</source>
        <translation>张量“{name}”的类型未知，或形状未定或过大。请以固定尺寸导出模型。</translation>
    </message>
    <message>
        <source>Constant &quot;{name}&quot; has {found} bytes, but needs {needed}.</source>
        <translation>常量“{name}”有 {found} 字节，但需要 {needed} 字节。</translation>
    </message>
    <message>
        <source>Two tensors are named &quot;{name}&quot;.</source>
        <translation>有两个张量都名为“{name}”。</translation>
    </message>
    <message>
        <source>Block &quot;{block}&quot; uses &quot;{name}&quot;, but has no such tensor.</source>
        <translation>块“{block}”使用了“{name}”，但其中没有该张量。</translation>
    </message>
    <message>
        <source>The model has no block.</source>
        <translation>模型没有块。</translation>
    </message>
    <message>
        <source>This NPU cannot store int48 values.</source>
        <translation>此 NPU 无法存储 int48 值。</translation>
    </message>
    <message>
        <source>An int16 bilinear resize must shrink by less than 16, and start within the first pixel.</source>
        <translation>int16 双线性缩放的缩小倍数必须小于 16，且须从第一个像素之内开始。</translation>
    </message>
    <message>
        <source>Fuse rescales</source>
        <translation>融合重缩放</translation>
    </message>
    <message>
        <source>Moves each RESCALE into the operator that makes its input or reads its result.</source>
        <translation>把每个 RESCALE 并入产生其输入或读取其结果的算子。</translation>
    </message>
    <message>
        <source>Moves transposes and reshapes behind elementwise operators, so that they meet and cancel.</source>
        <translation>把转置和变形移到逐元素算子之后，使它们相遇并抵消。</translation>
    </message>
    <message>
        <source>{earlier} {type} &quot;{name}&quot;: {reason} {remedy} [{rule}]</source>
        <translation>{earlier} {type}“{name}”：{reason}{remedy} [{rule}]</translation>
    </message>
    <message>
        <source>A model with control flow cannot have separate input and output regions.</source>
        <translation>带控制流的模型不能使用独立的输入和输出区域。</translation>
    </message>
    <message>
        <source>The model&apos;s blocks call themselves, or are nested more than {limit} deep.</source>
        <translation>模型的块调用了自身，或嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>Raw output cannot hold &quot;{name}&quot;: it has more than six axes, or the NPU never touches it.</source>
        <translation>原始输出无法容纳“{name}”：它多于六个轴，或 NPU 从不访问它。</translation>
    </message>
    <message>
        <source>The raw output&apos;s array &quot;{key}&quot; is missing or makes no sense.</source>
        <translation>原始输出的数组“{key}”缺失或无效。</translation>
    </message>
    <message>
        <source>Raw output has no CPU to fall back on, but {type} &quot;{name}&quot; runs there. Replace that operator, or use --output-format tflite.</source>
        <translation>原始输出没有可回退的 CPU，但 {type}“{name}”在 CPU 上运行。请替换该算子，或使用 --output-format tflite。</translation>
    </message>
    <message>
        <source>A shift count is outside the width of its type.</source>
        <translation>移位量超出了其类型的位宽。</translation>
    </message>
    <message>
        <source>Its inputs do not broadcast to one shape.</source>
        <translation>其输入无法广播为同一形状。</translation>
    </message>
    <message>
        <source>The weights and the bias are constant, except in an int8 CONV2D or DEPTHWISE_CONV2D.</source>
        <translation>权重和偏置为常量，int8 的 CONV2D 或 DEPTHWISE_CONV2D 除外。</translation>
    </message>
    <message>
        <source>The model&apos;s subgraphs call themselves, or are nested more than {limit} deep.</source>
        <translation>模型的子图调用了自身，或嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>The model has more than {limit} subgraphs, which is the limit.</source>
        <translation>模型的子图数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The model has more than {limit} tensors, which is the limit.</source>
        <translation>模型的张量数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The model has more than {limit} operators, which is the limit.</source>
        <translation>模型的算子数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The model&apos;s names, shapes, scales and options take more than {limit} MiB, which is the limit.</source>
        <translation>模型的名称、形状、缩放系数和选项超过上限 {limit} MiB。</translation>
    </message>
    <message>
        <source>The source model declares &quot;{name}&quot; as {declared}, but computes it as {computed}. Export the model again.</source>
        <translation>源模型将“{name}”声明为 {declared}，但计算结果为 {computed}。请重新导出模型。</translation>
    </message>
    <message>
        <source>The model asks for more than 2^38 multiply-adds, which is the limit for running one.</source>
        <translation>模型需要的乘加运算超过运行上限 2^38 次。</translation>
    </message>
    <message>
        <source>{blocked} of {all} operators cannot run on the NPU, and a TOSA model has no CPU fallback.</source>
        <translation>{all} 个算子中有 {blocked} 个无法在 NPU 上运行，而 TOSA 模型不能回退到 CPU。</translation>
    </message>
    <message>
        <source>Its sums overflow int32, so TOSA gives it no result.</source>
        <translation>其累加和超出 int32 范围，因此 TOSA 未定义其结果。</translation>
    </message>
    <message>
        <source>The NPU cannot run it.</source>
        <translation>NPU 无法运行它。</translation>
    </message>
    <message>
        <source>{verdict}. {explanation}</source>
        <translation>{verdict}。{explanation}</translation>
    </message>
    <message>
        <source>The model could not be verified. {cause}</source>
        <translation>无法验证模型。{cause}</translation>
    </message>
    <message>
        <source>Export each signature as a model of its own.</source>
        <translation>请将每个签名导出为单独的模型。</translation>
    </message>
    <message>
        <source>Open one model at a time, or three files together: a compiled model, its source model and the debug database (.xml) that links them.</source>
        <translation>请一次打开一个模型，或同时打开三个文件：编译后的模型、其源模型，以及关联二者的调试数据库 (.xml)。</translation>
    </message>
    <message>
        <source>The two models have different numbers of subgraphs, so they cannot be linked.</source>
        <translation>两个模型的子图数量不同，无法关联。</translation>
    </message>
    <message>
        <source>Compiled, but damaged</source>
        <translation>已编译，但已损坏</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, but cannot be decoded</source>
        <translation>已为 {accelerator} 编译，但无法解码</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, not for the chosen NPU</source>
        <translation>已为 {accelerator} 编译，而非所选的 NPU</translation>
    </message>
    <message>
        <source>A driver refuses a stream that was made for another accelerator. Compile the source model again.</source>
        <translation>驱动会拒绝为其他加速器生成的命令流。请重新编译源模型。</translation>
    </message>
    <message>
        <source>Already compiled for {accelerator}</source>
        <translation>已为 {accelerator} 编译</translation>
    </message>
    <message>
        <source>TFLite Micro crashes as it loads this model: the first subgraph never calls subgraph {index}, whose kernels ask for scratch memory.</source>
        <translation>TFLite Micro 加载此模型时会崩溃：第一个子图从不调用子图 {index}，而后者的内核需要暂存内存。</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>The compiled file takes {size}, and the limit is {limit}.</source>
        <translation>编译后的文件占用 {size}，而上限为 {limit}。</translation>
    </message>
    <message>
        <source>Will not load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>{value} is not a size such as 393216, 384K or 2M</source>
        <translation>{value} 不是 393216、384K 或 2M 这样的大小</translation>
    </message>
    <message>
        <source>The NPU, such as ethos-u55-128.</source>
        <translation>NPU 型号，如 ethos-u55-128。</translation>
    </message>
    <message>
        <source>An .ini file of systems and memory modes. May be repeated.</source>
        <translation>包含系统和内存模式的 .ini 文件，可多次指定。</translation>
    </message>
    <message>
        <source>A System_Config section.</source>
        <translation>一个 System_Config 节。</translation>
    </message>
    <message>
        <source>A Memory_Mode section.</source>
        <translation>一个 Memory_Mode 节。</translation>
    </message>
    <message>
        <source>The SRAM limit, in bytes or as 384K.</source>
        <translation>SRAM 上限，以字节计或写作 384K。</translation>
    </message>
    <message>
        <source>The fastest schedule within the limit, or the least SRAM.</source>
        <translation>上限之内最快的调度，或最少的 SRAM。</translation>
    </message>
    <message>
        <source>Replace it with supported operators. If it is small and comes first or last, it can stay on a CPU whose runtime has a kernel for it.</source>
        <translation>请替换为受支持的算子。如果它很小且位于开头或末尾，只要 CPU 的运行时有对应内核，就可以留在 CPU 上。</translation>
    </message>
    <message>
        <source>The model&apos;s subgraphs call each other too often for its memory to be planned.</source>
        <translation>模型的子图相互调用过多，无法规划其内存。</translation>
    </message>
    <message>
        <source>the reference kernels</source>
        <translation>参考内核</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s Helium kernels</source>
        <translation>CMSIS-NN 的 Helium 内核</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s DSP kernels</source>
        <translation>CMSIS-NN 的 DSP 内核</translation>
    </message>
    <message>
        <source>the compiled model</source>
        <translation>编译后的模型</translation>
    </message>
    <message>
        <source>the constraint report</source>
        <translation>约束报告</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>TensorFlow Lite model</source>
        <translation>TensorFlow Lite 模型</translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation>原始输出</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the table of layers</source>
        <translation>层表</translation>
    </message>
    <message>
        <source>Vela&apos;s summary table</source>
        <translation>Vela 汇总表</translation>
    </message>
    <message>
        <source>the debug database</source>
        <translation>调试数据库</translation>
    </message>
    <message>
        <source>Debug database</source>
        <translation>调试数据库</translation>
    </message>
    <message>
        <source>the runtime info</source>
        <translation>运行时信息</translation>
    </message>
    <message>
        <source>Protocol buffer</source>
        <translation>Protocol Buffer</translation>
    </message>
    <message>
        <source>node data for Model Explorer</source>
        <translation>Model Explorer 节点数据</translation>
    </message>
    <message>
        <source>Only a source model that has been compiled has {subject}.</source>
        <translation>只有已编译的源模型才有{subject}。</translation>
    </message>
    <message>
        <source>{verdict}. {placement}</source>
        <translation>{verdict}。{placement}</translation>
    </message>
    <message>
        <source>The table is not valid UTF-16. Save it as UTF-8.</source>
        <translation>该表不是有效的 UTF-16。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The debug database is not valid UTF-16. Save it as UTF-8.</source>
        <translation>调试数据库不是有效的 UTF-16。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The sparse tensor {name} has damaged indices.</source>
        <translation>稀疏张量 {name} 的索引已损坏。</translation>
    </message>
    <message>
        <source>The shapes of its weights, bias and state do not fit its input and rank.</source>
        <translation>其权重、偏置和状态的形状与其输入和秩不符。</translation>
    </message>
    <message>
        <source>a chained operand that is not NHCWB16</source>
        <translation>非 NHCWB16 的链式操作数</translation>
    </message>
    <message>
        <source>an NHWC map whose STRIDE_C is not the size of an element</source>
        <translation>STRIDE_C 不等于元素大小的 NHWC 特征图</translation>
    </message>
    <message>
        <source>a reduce-sum whose input has a zero point on the Ethos-U85</source>
        <translation>在 Ethos-U85 上输入带零点的求和归约</translation>
    </message>
    <message>
        <source>a 32-bit reduce-sum of an NHCWB16 input</source>
        <translation>对 NHCWB16 输入的 32 位求和归约</translation>
    </message>
    <message>
        <source>a reduce-sum with blocks of this depth</source>
        <translation>采用此块深度的求和归约</translation>
    </message>
    <message>
        <source>a chain that takes its buffers in another order than 0, 1, 2</source>
        <translation>不按 0、1、2 顺序使用缓冲区的链</translation>
    </message>
    <message>
        <source>an elementwise operation whose IFM_DEPTH_M1 is not that of its input</source>
        <translation>IFM_DEPTH_M1 与其输入不符的逐元素操作</translation>
    </message>
    <message>
        <source>a 16-bit elementwise operation with 32-bit accumulators</source>
        <translation>使用 32 位累加器的 16 位逐元素操作</translation>
    </message>
    <message>
        <source>an average pool from int16 to int32</source>
        <translation>从 int16 到 int32 的平均池化</translation>
    </message>
    <message>
        <source>No stream of Vela 5.1.0 has {feature}.</source>
        <translation>Vela 5.1.0 的命令流中从未出现{feature}。</translation>
    </message>
    <message>
        <source>a full DMA queue in place of a DMA_WAIT</source>
        <translation>以已满的 DMA 队列代替 DMA_WAIT 的做法</translation>
    </message>
    <message>
        <source>a BLOCKDEP that is safe only if every block in depth makes a job</source>
        <translation>仅当深度方向上每个块都产生作业时才安全的 BLOCKDEP</translation>
    </message>
    <message>
        <source>A MUL saturates its 32-bit result. Only older versions of Vela rely on that.</source>
        <translation>某个 MUL 的 32 位结果发生饱和。只有旧版 Vela 依赖这一行为。</translation>
    </message>
    <message>
        <source>a scratch buffer of {type}</source>
        <translation>{type} 的暂存缓冲区</translation>
    </message>
    <message>
        <source>With {kernels}, TFLite Micro puts {buffer} on top of the state &apos;{state}&apos;, so inferences after the first go wrong.</source>
        <translation>使用{kernels}时，TFLite Micro 会把{buffer}放在状态“{state}”之上，因此第一次之后的推理都会出错。</translation>
    </message>
    <message>
        <source>The plan gives the state &apos;{state}&apos; no place, and in this subgraph neither does TFLite Micro.</source>
        <translation>内存规划没有为状态“{state}”分配位置，在此子图中 TFLite Micro 也不会分配。</translation>
    </message>
    <message>
        <source>it is {type}</source>
        <translation>它是 {type}</translation>
    </message>
    <message>
        <source>it has other custom options</source>
        <translation>它的自定义选项不同</translation>
    </message>
    <message>
        <source>its {option} is {actual} instead of {expected}</source>
        <translation>它的 {option} 是 {actual} 而不是 {expected}</translation>
    </message>
    <message>
        <source>its constant &quot;{name}&quot; has other values</source>
        <translation>它的常量“{name}”的值不同</translation>
    </message>
    <message>
        <source>its tensor &quot;{name}&quot; has another type, shape or quantisation</source>
        <translation>它的张量“{name}”的类型、形状或量化不同</translation>
    </message>
    <message>
        <source>it has another number of inputs or outputs</source>
        <translation>它的输入或输出数量不同</translation>
    </message>
    <message>
        <source>The compiled model has {operator}, which the source lacks.</source>
        <translation>编译后的模型含有源模型中没有的 {operator}。</translation>
    </message>
    <message>
        <source>In the compiled model, {operator} is not the source&apos;s: {difference}.</source>
        <translation>编译后的模型中，{operator} 与源模型不一致：{difference}。</translation>
    </message>
    <message>
        <source>The compiled model lacks {operator}.</source>
        <translation>编译后的模型缺少 {operator}。</translation>
    </message>
    <message>
        <source>The compiled model lacks the signature &quot;{key}&quot;, or gives it other inputs or outputs.</source>
        <translation>编译后的模型缺少签名“{key}”，或其输入或输出不同。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; (subgraph {subgraph}, operator {index})</source>
        <translation>{type}“{name}”（子图 {subgraph}，算子 {index}）</translation>
    </message>
    <message>
        <source>seeded values that reach it</source>
        <translation>能到达该处的生成值</translation>
    </message>
    <message>
        <source>input {number}</source>
        <translation>输入 {number}</translation>
    </message>
    <message>
        <source>The first difference seen is in {origin}. On {input}, element [{place}] is {actual} instead of {expected}. Values that differ there: {count}, by up to {largest}.</source>
        <translation>最先发现的差异位于 {origin}。对于{input}，元素 [{place}] 为 {actual} 而不是 {expected}。该处不同的值：{count} 个，最大相差 {largest}。</translation>
    </message>
    <message>
        <source>The simulator found no fault, but not all of the model could be compared with its source.</source>
        <translation>模拟器未发现错误，但模型并非所有部分都能与源模型比较。</translation>
    </message>
    <message>
        <source>{operator} never ran, so it was not compared.</source>
        <translation>{operator} 从未运行，因此未作比较。</translation>
    </message>
    <message>
        <source>{operator} gave one result on every input tried, so a fault in it would not show.</source>
        <translation>{operator} 对所有尝试过的输入都给出相同结果，因此其中的错误不会显现。</translation>
    </message>
    <message>
        <source>The result of {operator} changed no value that was compared.</source>
        <translation>{operator} 的结果没有改变任何被比较的值。</translation>
    </message>
    <message>
        <source>{gap} Further operators like it: {count}.</source>
        <translation>{gap}其他类似算子：{count} 个。</translation>
    </message>
    <message>
        <source>Neither model is compiled, so there is nothing to verify. Compile the second first.</source>
        <translation>两个模型都未编译，因此没有可验证的内容。请先编译第二个模型。</translation>
    </message>
    <message>
        <source>Without the source model, no result could be compared.</source>
        <translation>没有源模型，无法比较任何结果。</translation>
    </message>
    <message>
        <source>{reason} Nothing was written.</source>
        <translation>{reason}未写入任何文件。</translation>
    </message>
    <message>
        <source>The {severity} {id} fails the build. {cause}</source>
        <translation>{severity} {id} 导致构建失败。{cause}</translation>
    </message>
    <message>
        <source>{verdict} The model fails as it loads, or in its first inference.</source>
        <translation>{verdict}模型会在加载或首次推理时失败。</translation>
    </message>
    <message>
        <source>{verdict} It reports no error.</source>
        <translation>{verdict}它不会报错。</translation>
    </message>
    <message>
        <source>{accelerator} would run none of this model.</source>
        <translation>{accelerator} 无法运行此模型的任何部分。</translation>
    </message>
    <message>
        <source>With {accelerator} an inference takes about {after} instead of {before}.</source>
        <translation>使用 {accelerator} 时一次推理约需 {after}，而非 {before}。</translation>
    </message>
    <message>
        <source>Compile it for the NPU.</source>
        <translation>为 NPU 编译它。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>time without the CPU&apos;s</source>
        <translation>时间（不含 CPU）</translation>
    </message>
    <message>
        <source>CPU operators</source>
        <translation>CPU 算子</translation>
    </message>
    <message>
        <source>{cause} {operator} takes {size}.</source>
        <translation>{cause}{operator} 占用 {size}。</translation>
    </message>
    <message>
        <source>Optimise for performance, which cuts the layers into fewer stripes.</source>
        <translation>按性能优化，各层会切成更少的条带。</translation>
    </message>
    <message>
        <source>The flash limit is {limit}, and the file takes {parts}.</source>
        <translation>闪存上限为 {limit}，而文件占用 {parts}。</translation>
    </message>
    <message>
        <source>The commands are the largest part. Make the layers with the most commands smaller.</source>
        <translation>命令是最大的部分。请缩小命令最多的层。</translation>
    </message>
    <message>
        <source>The CPU&apos;s constants are the largest part, and are not compressed. Make those layers smaller, or change them so that the NPU takes them.</source>
        <translation>CPU 的常量是最大的部分，且未压缩。请缩小这些层，或修改它们使 NPU 能够运行。</translation>
    </message>
    <message>
        <source>The graph and its metadata are the largest part. Export it with no metadata, shorter names or fewer operators.</source>
        <translation>计算图及其元数据是最大的部分。请在导出时去掉元数据、缩短名称或减少算子。</translation>
    </message>
    <message>
        <source>There is room for an arena of {limit}, and the model needs {parts}.</source>
        <translation>可容纳的张量区为 {limit}，而模型需要 {parts}。</translation>
    </message>
    <message>
        <source>Give the firmware an arena of that size, or put the limit on the whole arena.</source>
        <translation>请为固件提供该大小的张量区，或将上限用于整个张量区。</translation>
    </message>
    <message>
        <source>The time limit is {limit}, and an inference takes {time}.</source>
        <translation>时间上限为 {limit}，而一次推理需要{time}。</translation>
    </message>
    <message>
        <source>Check the model&apos;s accuracy, or leave the option out for exact results.</source>
        <translation>请检查模型的精度，或去掉该选项以获得精确结果。</translation>
    </message>
    <message>
        <source>Run the exported self-test on your device before you rely on it.</source>
        <translation>在依赖它之前，请先在您的设备上运行导出的自检。</translation>
    </message>
    <message>
        <source>The NPU has a close form of what stays on the CPU here: {operators}.</source>
        <translation>对于此处留在 CPU 上的算子，NPU 有近似的实现：{operators}。</translation>
    </message>
    <message>
        <source>Quantisation has destroyed tensor &quot;{name}&quot;: one step of it is {scale}, so the values that matter all get one code. This affects {operators}.</source>
        <translation>量化已破坏张量“{name}”：其步长为 {scale}，因此所有重要的值都得到同一个编码。受影响的有 {operators}。</translation>
    </message>
    <message>
        <source>Look for a huge constant, such as an attention mask of -1e9, or for outliers in the sample data. Mask with about -20, and quantise again.</source>
        <translation>请查找极大的常量（例如 -1e9 的注意力掩码）或样本数据中的离群值。改用约 -20 进行掩码，然后重新量化。</translation>
    </message>
    <message>
        <source>The least SRAM, {least}, takes the NPU {times} times as long as the fastest schedule.</source>
        <translation>使用最少的 SRAM（{least}）时，NPU 的耗时是最快调度的 {times} 倍。</translation>
    </message>
    <message>
        <source>The goal Performance with a limit of {bytes} bytes ({rounded}) takes {times} times as long as the fastest.</source>
        <translation>目标为 Performance、上限为 {bytes} 字节（{rounded}）时，耗时是最快调度的 {times} 倍。</translation>
    </message>
    <message>
        <source>{cause} {change}</source>
        <translation>{cause}{change}</translation>
    </message>
    <message>
        <source>Only a TFLite model that has not been compiled can run without the NPU.</source>
        <translation>只有未编译的 TFLite 模型才能在没有 NPU 时运行。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{words}</source>
        <translation>{words}</translation>
    </message>
    <message>
        <source>{processor} at {clock} MHz</source>
        <translation>{processor}，{clock} MHz</translation>
    </message>
    <message>
        <source>{processor}, clock unknown</source>
        <translation>{processor}，时钟未知</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>存储器</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>张量区</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}，{second}</translation>
    </message>
    <message>
        <source>{size}</source>
        <translation>{size}</translation>
    </message>
    <message>
        <source>{total}: {parts}</source>
        <translation>{total}：{parts}</translation>
    </message>
    <message>
        <source>{size} of tensors</source>
        <translation>张量 {size}</translation>
    </message>
    <message>
        <source>{size} for the runtime</source>
        <translation>运行时 {size}</translation>
    </message>
    <message>
        <source>{size} of weights</source>
        <translation>权重 {size}</translation>
    </message>
    <message>
        <source>{size} of commands</source>
        <translation>命令 {size}</translation>
    </message>
    <message>
        <source>{size} of graph and metadata</source>
        <translation>计算图与元数据 {size}</translation>
    </message>
    <message>
        <source>about {time}</source>
        <translation>约 {time}</translation>
    </message>
    <message>
        <source>about {time} on the NPU, and an unknown time on the CPU</source>
        <translation>NPU 上约 {time}，CPU 上的时间未知</translation>
    </message>
    <message>
        <source>about {time}: {npu} on the NPU and {cpu} on the CPU</source>
        <translation>约 {time}：NPU 上 {npu}，CPU 上 {cpu}</translation>
    </message>
    <message>
        <source>about {time}, all on the CPU</source>
        <translation>约 {time}，全部在 CPU 上</translation>
    </message>
    <message>
        <source>{time}, for one pass through its loops</source>
        <translation>{time}，循环按一次计</translation>
    </message>
    <message>
        <source>Time on a {core} is not estimated.</source>
        <translation>不估算 {core} 上的时间。</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is for a {core} at {clock} MHz with {kernels}.</source>
        <translation>CPU 时间按 {core}、{clock} MHz 和{kernels}计算。</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is for a {core} at the NPU&apos;s {clock} MHz with {kernels}.</source>
        <translation>CPU 时间按 {core}、与 NPU 相同的 {clock} MHz 和{kernels}计算。</translation>
    </message>
    <message>
        <source>Results may be wrong</source>
        <translation>结果可能有误</translation>
    </message>
    <message>
        <source>An inference takes about {time}, and the limit is {limit}.</source>
        <translation>一次推理约需 {time}，而上限为 {limit}。</translation>
    </message>
    <message>
        <source>That is the mainline driver, accel/ethosu. Use the board vendor&apos;s, or pin that operator to the CPU.</source>
        <translation>这是主线驱动 accel/ethosu。请改用开发板厂商的驱动，或将该算子固定到 CPU。</translation>
    </message>
    <message>
        <source>Export the model with simpler control flow.</source>
        <translation>请以更简单的控制流导出模型。</translation>
    </message>
    <message>
        <source>With --live-weights, the NPU writes weight streams while it runs. That has no precedent on hardware: only the simulator has checked it.</source>
        <translation>使用 --live-weights 时，NPU 会在运行中写入权重流。这在硬件上没有先例：仅经过模拟器检查。</translation>
    </message>
    <message>
        <source>The model needs an arena of at least {needed} bytes ({rounded}), and there is room for {limit} bytes.</source>
        <translation>模型至少需要 {needed} 字节（{rounded}）的张量区，而可用空间为 {limit} 字节。</translation>
    </message>
    <message>
        <source>A board&apos;s NPU, memories, CPU and limits, by name or from its .ini file.</source>
        <translation>开发板的 NPU、存储器、CPU 与上限，按名称或其 .ini 文件指定。</translation>
    </message>
    <message>
        <source>The CPU&apos;s clock; the board&apos;s or else the NPU&apos;s unless given.</source>
        <translation>CPU 的时钟；默认取开发板的，否则取 NPU 的。</translation>
    </message>
    <message>
        <source>What TFLite Micro is built with; cmsis-nn unless given.</source>
        <translation>TFLite Micro 使用的内核；默认为 cmsis-nn。</translation>
    </message>
    <message>
        <source>Also allow lowerings that are not exact, and report their largest errors.</source>
        <translation>同时允许非精确的降级实现，并报告其最大误差。</translation>
    </message>
    <message>
        <source>Let the U55 and U65 write an operand into a weight stream. No hardware is known to have run that.</source>
        <translation>允许 U55 和 U65 将操作数写入权重流。目前尚无硬件运行过此方式的记录。</translation>
    </message>
    <message>
        <source>Leave the LOG_SOFTMAX out if only the best class is needed.</source>
        <translation>如果只需要最佳类别，请去掉 LOG_SOFTMAX。</translation>
    </message>
    <message>
        <source>The length of a normalised vector</source>
        <translation>被归一化向量的长度</translation>
    </message>
    <message>
        <source>Normalise in your firmware.</source>
        <translation>请在固件中进行归一化。</translation>
    </message>
    <message>
        <source>Only a convolution has an int48 result, and only RESCALEs read it.</source>
        <translation>只有卷积具有 int48 结果，且只有 RESCALE 读取它。</translation>
    </message>
    <message>
        <source>Leave it on the CPU.</source>
        <translation>请将其留在 CPU 上。</translation>
    </message>
    <message>
        <source>can be off by one step with int16 data</source>
        <translation>处理 int16 数据时可能相差一个量化步长</translation>
    </message>
    <message>
        <source>gives wrong results for groups with int16 data, int4 weights or no bias</source>
        <translation>在分组且使用 int16 数据、int4 权重或无偏置时结果错误</translation>
    </message>
    <message>
        <source>starts every inference from empty state</source>
        <translation>每次推理都从空状态开始</translation>
    </message>
    <message>
        <source>gives wrong results for many shapes with int8 data</source>
        <translation>处理 int8 数据时对许多形状结果错误</translation>
    </message>
    <message>
        <source>ignores its fused activation</source>
        <translation>会忽略融合的激活函数</translation>
    </message>
    <message>
        <source>swaps the axes of an int8 matrix that should stay as it is</source>
        <translation>会交换本应保持不变的 int8 矩阵的轴</translation>
    </message>
    <message>
        <source>scrambles int8 data of 5 axes</source>
        <translation>会打乱 5 个轴的 int8 数据</translation>
    </message>
    <message>
        <source>overflows on int16 rows of one value</source>
        <translation>在只有一个值的 int16 行上溢出</translation>
    </message>
    <message>
        <source>misreads an int32 bias with int16 data</source>
        <translation>处理 int16 数据时会误读 int32 偏置</translation>
    </message>
    <message>
        <source>ignores its output&apos;s scale and zero point</source>
        <translation>会忽略输出的缩放因子和零点</translation>
    </message>
    <message>
        <source>can be off by hundreds of steps with int16 data</source>
        <translation>处理 int16 数据时可能相差数百个量化步长</translation>
    </message>
    <message>
        <source>can be off by one step with a negative slope</source>
        <translation>斜率为负时可能相差一个量化步长</translation>
    </message>
    <message>
        <source>gives wrong results with int16 data</source>
        <translation>处理 int16 数据时结果错误</translation>
    </message>
    <message>
        <source>pads with 0 in place of the zero point</source>
        <translation>用 0 而不是零点填充</translation>
    </message>
    <message>
        <source>writes past its outputs, to which the file gives no shape</source>
        <translation>会写出输出范围，因为文件未给出其形状</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s {kernel} {fault}.</source>
        <translation>TFLite Micro 的 {kernel} {fault}。</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s {kernel} {fault}.</source>
        <translation>CMSIS-NN 的 {kernel} {fault}。</translation>
    </message>
    <message>
        <source>{rank} axes; it takes {highest}</source>
        <translation>{rank} 个轴；最多支持 {highest} 个</translation>
    </message>
    <message>
        <source>{type} data; it takes {types}</source>
        <translation>{type} 数据；支持 {types}</translation>
    </message>
    <message>
        <source>an output of {type}; it gives {types}</source>
        <translation>{type} 输出；支持 {types}</translation>
    </message>
    <message>
        <source>{first} data with {second} data</source>
        <translation>{first} 数据搭配 {second} 数据</translation>
    </message>
    <message>
        <source>axes, sizes or indices of {type}</source>
        <translation>{type} 类型的轴、尺寸或索引</translation>
    </message>
    <message>
        <source>axes or sizes that are not constant</source>
        <translation>非常量的轴或尺寸</translation>
    </message>
    <message>
        <source>an output with an axis of size 0</source>
        <translation>某个轴大小为 0 的输出</translation>
    </message>
    <message>
        <source>{type} data</source>
        <translation>{type} 数据</translation>
    </message>
    <message>
        <source>intermediate tensors that have a size</source>
        <translation>具有大小的中间张量</translation>
    </message>
    <message>
        <source>int16 data with a zero point</source>
        <translation>带零点的 int16 数据</translation>
    </message>
    <message>
        <source>inputs with another scale or zero point than the output&apos;s</source>
        <translation>缩放因子或零点与输出不同的输入</translation>
    </message>
    <message>
        <source>an output other than scale {scale} and zero point {zero}</source>
        <translation>缩放因子不是 {scale} 或零点不是 {zero} 的输出</translation>
    </message>
    <message>
        <source>{data} data with {weights} weights</source>
        <translation>{data} 数据搭配 {weights} 权重</translation>
    </message>
    <message>
        <source>weights without a scale</source>
        <translation>没有缩放因子的权重</translation>
    </message>
    <message>
        <source>a bias that is left out</source>
        <translation>被省略的偏置</translation>
    </message>
    <message>
        <source>an int32 bias with int16 data</source>
        <translation>int16 数据搭配 int32 偏置</translation>
    </message>
    <message>
        <source>weights with a zero point</source>
        <translation>带零点的权重</translation>
    </message>
    <message>
        <source>a scale for each channel with int16 data or int4 weights</source>
        <translation>int16 数据或 int4 权重搭配逐通道缩放因子</translation>
    </message>
    <message>
        <source>a bias whose scale is not the input&apos;s times the weights&apos;</source>
        <translation>缩放因子不等于输入与权重之积的偏置</translation>
    </message>
    <message>
        <source>int32 data with a scale</source>
        <translation>带缩放因子的 int32 数据</translation>
    </message>
    <message>
        <source>data without a scale</source>
        <translation>没有缩放因子的数据</translation>
    </message>
    <message>
        <source>an output scale so far below its inputs&apos;</source>
        <translation>远小于输入的输出缩放因子</translation>
    </message>
    <message>
        <source>an output whose zero point is not -128</source>
        <translation>零点不是 -128 的输出</translation>
    </message>
    <message>
        <source>an int16 input with a scale as large as {scale}</source>
        <translation>缩放因子大至 {scale} 的 int16 输入</translation>
    </message>
    <message>
        <source>an input scale this small</source>
        <translation>如此小的输入缩放因子</translation>
    </message>
    <message>
        <source>an output without exactly one scale</source>
        <translation>缩放因子不是恰好一个的输出</translation>
    </message>
    <message>
        <source>coupled input and forget gates</source>
        <translation>耦合的输入门和遗忘门</translation>
    </message>
    <message>
        <source>peepholes</source>
        <translation>窥孔连接</translation>
    </message>
    <message>
        <source>a projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>layer normalisation</source>
        <translation>层归一化</translation>
    </message>
    <message>
        <source>the older form with 20 inputs</source>
        <translation>具有 20 个输入的旧形式</translation>
    </message>
    <message>
        <source>state that is not in variable tensors</source>
        <translation>不在变量张量中的状态</translation>
    </message>
    <message>
        <source>an ellipsis or a new axis</source>
        <translation>省略号或新增轴</translation>
    </message>
    <message>
        <source>axes that are not next to each other</source>
        <translation>不相邻的轴</translation>
    </message>
    <message>
        <source>{count} inputs; it takes {most}</source>
        <translation>{count} 个输入；最多支持 {most} 个</translation>
    </message>
    <message>
        <source>int8 data whose scale is not between 0 and 1</source>
        <translation>缩放因子不在 0 和 1 之间的 int8 数据</translation>
    </message>
    <message>
        <source>a fused activation</source>
        <translation>融合的激活函数</translation>
    </message>
    <message>
        <source>an output whose size is only known while the model runs</source>
        <translation>大小在运行时才能确定的输出</translation>
    </message>
    <message>
        <source>an output of fewer than 2 or more than 4 axes</source>
        <translation>少于 2 个或多于 4 个轴的输出</translation>
    </message>
    <message>
        <source>fewer than 3 axes</source>
        <translation>少于 3 个轴</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s FULLY_CONNECTED halts on a mistaken assertion when it has one weight scale, an output of more than 2 axes, and one of the model&apos;s first four scratch buffers.</source>
        <translation>当权重只有一个缩放因子、输出多于 2 个轴且使用模型前四个暂存缓冲区之一时，CMSIS-NN 的 FULLY_CONNECTED 会因错误的断言而停止。</translation>
    </message>
    <message>
        <source>Build TFLite Micro with NDEBUG, or give the weights a scale for each channel.</source>
        <translation>用 NDEBUG 构建 TFLite Micro，或为权重使用逐通道缩放因子。</translation>
    </message>
    <message>
        <source>TFLite has a kernel.</source>
        <translation>TFLite 有对应内核。</translation>
    </message>
    <message>
        <source>The arena is sized for {chosen}. With {other} it needs {bytes} bytes.</source>
        <translation>张量区按{chosen}确定大小。使用{other}时需要 {bytes} 字节。</translation>
    </message>
    <message>
        <source>The driver&apos;s default ports do not suit {mode}. Build it with NPU_QCONFIG={queue}, NPU_REGIONCFG_0={constants}, NPU_REGIONCFG_1={arena} and NPU_REGIONCFG_2={cache}.</source>
        <translation>驱动的默认端口不适合 {mode}。请用 NPU_QCONFIG={queue}、NPU_REGIONCFG_0={constants}、NPU_REGIONCFG_1={arena} 和 NPU_REGIONCFG_2={cache} 构建它。</translation>
    </message>
    <message>
        <source>{model} on {board} ({accelerator})</source>
        <translation>{board}（{accelerator}）上的 {model}</translation>
    </message>
    <message>
        <source>{used} of {limit}</source>
        <translation>{used} / {limit}</translation>
    </message>
    <message>
        <source>{verdict} SRAM: {sram}. Flash: {flash}. Time: {time}.</source>
        <translation>{verdict}SRAM：{sram}。闪存：{flash}。时间：{time}。</translation>
    </message>
    <message>
        <source>The arena takes {parts}.</source>
        <translation>张量区占用 {parts}。</translation>
    </message>
    <message>
        <source>The file takes {parts}.</source>
        <translation>文件占用 {parts}。</translation>
    </message>
    <message>
        <source>Densify constants</source>
        <translation>常量稠密化</translation>
    </message>
    <message>
        <source>Writes sparse weights out in full, for the NPU&apos;s own compression.</source>
        <translation>将稀疏权重完整展开，交由 NPU 自身压缩。</translation>
    </message>
    <message>
        <source>Remove float islands</source>
        <translation>移除浮点孤岛</translation>
    </message>
    <message>
        <source>Broadcast tiles</source>
        <translation>平铺改为广播</translation>
    </message>
    <message>
        <source>Lets an elementwise operator repeat an operand as it reads, so that a TILE before it is not stored.</source>
        <translation>让逐元素算子在读取时重复操作数，从而无需存储其前面的 TILE。</translation>
    </message>
    <message>
        <source>Remove dead channels</source>
        <translation>移除无效通道</translation>
    </message>
    <message>
        <source>weights or scales that an operation has written</source>
        <translation>由某个操作写入的权重或缩放值</translation>
    </message>
    <message>
        <source>{file} has no [Board] section. Give a file of Vela&apos;s to --config.</source>
        <translation>{file} 没有 [Board] 节。Vela 的文件请用 --config 指定。</translation>
    </message>
    <message>
        <source>{file} is for a later version of Telltale.</source>
        <translation>{file} 适用于更新版本的 Telltale。</translation>
    </message>
    <message>
        <source>There is no board &quot;{name}&quot;; the choices are {names}.</source>
        <translation>没有名为“{name}”的开发板；可选：{names}。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; cannot name a board. Use letters, digits, spaces and dashes.</source>
        <translation>“{name}”不能用作开发板名称。请使用文字、数字、空格和连字符。</translation>
    </message>
    <message>
        <source>A preset is called &quot;{name}&quot;. Give your board another name.</source>
        <translation>已有名为“{name}”的预设。请为您的开发板另取名称。</translation>
    </message>
    <message>
        <source>There is no home folder to keep a board in.</source>
        <translation>没有可保存开发板的主目录。</translation>
    </message>
    <message>
        <source>{value} is not a clock in MHz, such as 400</source>
        <translation>{value} 不是以 MHz 计的时钟，例如 400</translation>
    </message>
    <message>
        <source>There is no CPU core &quot;{name}&quot;; the choices are {names}.</source>
        <translation>没有名为“{name}”的 CPU 内核；可选：{names}。</translation>
    </message>
    <message>
        <source>a size such as 393216, 384K or 2M</source>
        <translation>大小，例如 393216、384K 或 2M</translation>
    </message>
    <message>
        <source>The memories of {board} are unknown, so the estimates assume {system}.</source>
        <translation>{board} 的存储器未知，因此估算按 {system} 进行。</translation>
    </message>
    <message>
        <source>reads sparse weights as if they were dense</source>
        <translation>会把稀疏权重当作稠密权重读取</translation>
    </message>
    <message>
        <source>uses the first column&apos;s scale for all</source>
        <translation>会把第一列的缩放因子用于所有列</translation>
    </message>
    <message>
        <source>No --accelerator-config or --board was given, so the model is compiled for the default, {accelerator}.</source>
        <translation>未指定 --accelerator-config 或 --board，因此按默认的 {accelerator} 编译模型。</translation>
    </message>
    <message>
        <source>{arrays} Choose another with --array.</source>
        <translation>{arrays}可用 --array 选择其他模型。</translation>
    </message>
    <message>
        <source>--compare takes both models as they are. Leave out the edits.</source>
        <translation>--compare 按原样使用两个模型。请去掉编辑选项。</translation>
    </message>
    <message>
        <source>A compiled model does not keep its inner tensors. Give --tensor the source model.</source>
        <translation>编译后的模型不保留内部张量。请对源模型使用 --tensor。</translation>
    </message>
    <message>
        <source>Open its source model for advice</source>
        <translation>打开其源模型以获取建议</translation>
    </message>
    <message>
        <source>Over the SRAM limit</source>
        <translation>超出 SRAM 上限</translation>
    </message>
    <message>
        <source>Over the time limit</source>
        <translation>超出时间上限</translation>
    </message>
    <message>
        <source>The edit of an earlier finding helps here too</source>
        <translation>前面某条发现中的编辑在这里同样有效</translation>
    </message>
    <message>
        <source>Keep less streaming state, or process more frames in each inference</source>
        <translation>减少流式状态，或每次推理处理更多帧</translation>
    </message>
    <message>
        <source>Unroll the loop, or run one step in each inference</source>
        <translation>展开循环，或每次推理只运行一步</translation>
    </message>
    <message>
        <source>Retrain with fewer tokens, or with attention in windows</source>
        <translation>用更少的词元或窗口注意力重新训练</translation>
    </message>
    <message>
        <source>Retrain with fewer tokens, heads or classes</source>
        <translation>用更少的词元、注意力头或类别重新训练</translation>
    </message>
    <message>
        <source>Retrain with fewer units or fewer time steps</source>
        <translation>用更少的单元或时间步重新训练</translation>
    </message>
    <message>
        <source>Retrain with fewer channels in the slowest of these layers</source>
        <translation>减少其中最慢几层的通道数并重新训练</translation>
    </message>
    <message>
        <source>Resize fewer channels, or keep the result at a lower resolution</source>
        <translation>缩放更少的通道，或让结果保持较低的分辨率</translation>
    </message>
    <message>
        <source>Export with SAME padding in the next layer, which costs nothing</source>
        <translation>导出时在下一层使用 SAME 填充，它没有开销</translation>
    </message>
    <message>
        <source>Arrange the data so that it needs no copy, with the channels last</source>
        <translation>按通道在后排列数据，使其无需复制</translation>
    </message>
    <message>
        <source>Reduce fewer values; if this is a normalisation, retrain with batch normalisation</source>
        <translation>归约更少的值；如果这是归一化，请改用批归一化重新训练</translation>
    </message>
    <message>
        <source>Apply it to smaller tensors, or less often</source>
        <translation>将其用于更小的张量，或减少使用次数</translation>
    </message>
    <message>
        <source>Cut the SOFTMAX, if only the best class is needed</source>
        <translation>如果只需要最佳类别，可裁掉 SOFTMAX</translation>
    </message>
    <message>
        <source>{gain}.</source>
        <translation>{gain}。</translation>
    </message>
    <message>
        <source>On {accelerator}</source>
        <translation>在 {accelerator} 上</translation>
    </message>
    <message>
        <source>{types}</source>
        <translation>{types}</translation>
    </message>
    <message>
        <source>Do not pin it to the CPU</source>
        <translation>不要将其固定到 CPU</translation>
    </message>
    <message>
        <source>{runtime} rejects {types}</source>
        <translation>{runtime} 拒绝 {types}</translation>
    </message>
    <message>
        <source>{runtime} has no kernel for {types}</source>
        <translation>{runtime} 没有 {types} 的内核</translation>
    </message>
    <message>
        <source>Rewrite it with TFLite&apos;s built-in operators</source>
        <translation>用 TFLite 的内置算子改写它</translation>
    </message>
    <message>
        <source>Then export without SELECT_TF_OPS.</source>
        <translation>然后在不使用 SELECT_TF_OPS 的情况下导出。</translation>
    </message>
    <message>
        <source>Or link the Flex delegate.</source>
        <translation>或者链接 Flex 委托。</translation>
    </message>
    <message>
        <source>Register a kernel for it in your program</source>
        <translation>在您的程序中为它注册内核</translation>
    </message>
    <message>
        <source>Or export the model without it.</source>
        <translation>或者导出不含它的模型。</translation>
    </message>
    <message>
        <source>Replace {types} by supported operators</source>
        <translation>将 {types} 替换为受支持的算子</translation>
    </message>
    <message>
        <source>Or export it in a form that the kernel supports.</source>
        <translation>或者以内核支持的形式导出它。</translation>
    </message>
    <message>
        <source>Or add a kernel to your build of TFLite Micro.</source>
        <translation>或者在您构建的 TFLite Micro 中添加内核。</translation>
    </message>
    <message>
        <source>Cut the model before {types}</source>
        <translation>在 {types} 之前裁剪模型</translation>
    </message>
    <message>
        <source>Or check its results on the board.</source>
        <translation>或者在开发板上检查其结果。</translation>
    </message>
    <message>
        <source>{types} can give wrong results on the CPU</source>
        <translation>{types} 在 CPU 上可能给出错误结果</translation>
    </message>
    <message>
        <source>Change it so that the NPU supports it</source>
        <translation>修改它，使 NPU 能够支持</translation>
    </message>
    <message>
        <source>Build TFLite Micro with its reference kernels</source>
        <translation>使用参考内核构建 TFLite Micro</translation>
    </message>
    <message>
        <source>They are right here, but slower.</source>
        <translation>它们在这里结果正确，但速度较慢。</translation>
    </message>
    <message>
        <source>Rejected by the Linux driver</source>
        <translation>被 Linux 驱动拒绝</translation>
    </message>
    <message>
        <source>TFLite Micro fails on this model</source>
        <translation>TFLite Micro 处理此模型时会失败</translation>
    </message>
    <message>
        <source>{runtime} does not support {types}</source>
        <translation>{runtime} 不支持 {types}</translation>
    </message>
    <message>
        <source>Use supported operators</source>
        <translation>使用受支持的算子</translation>
    </message>
    <message>
        <source>{runtime} does not support the activation of {types}</source>
        <translation>{runtime} 不支持 {types} 的激活函数</translation>
    </message>
    <message>
        <source>Use a supported activation</source>
        <translation>使用受支持的激活函数</translation>
    </message>
    <message>
        <source>{runtime} does not support this form of {types}</source>
        <translation>{runtime} 不支持这种形式的 {types}</translation>
    </message>
    <message>
        <source>Use a supported form</source>
        <translation>使用受支持的形式</translation>
    </message>
    <message>
        <source>{runtime} supports every operator</source>
        <translation>{runtime} 支持所有算子</translation>
    </message>
    <message>
        <source>The nearest output that the NPU takes is {height}x{width}.</source>
        <translation>NPU 支持的最接近的输出是 {height}x{width}。</translation>
    </message>
    <message>
        <source>On the CPU, between NPU subgraphs ({parts} in all): {operators}. {reason}</source>
        <translation>在 CPU 上，位于 NPU 子图（共 {parts} 个）之间：{operators}。{reason}</translation>
    </message>
    <message>
        <source>On the CPU: {operators}. {reason}</source>
        <translation>在 CPU 上：{operators}。{reason}</translation>
    </message>
    <message>
        <source>{types} on the CPU</source>
        <translation>{types} 在 CPU 上</translation>
    </message>
    <message>
        <source>The NPU is not used</source>
        <translation>未使用 NPU</translation>
    </message>
    <message>
        <source>Check the model with the NPU to see why</source>
        <translation>启用 NPU 检查模型以查看原因</translation>
    </message>
    <message>
        <source>Compile it for {accelerator}</source>
        <translation>为 {accelerator} 编译它</translation>
    </message>
    <message>
        <source>The gain is estimated from a stand-in with made-up weights.</source>
        <translation>收益是根据使用虚构权重的替身模型估算的。</translation>
    </message>
    <message>
        <source>Retrain with {fewer} channels instead of {depth} in {operator}</source>
        <translation>将 {operator} 的通道数从 {depth} 改为 {fewer} 并重新训练</translation>
    </message>
    <message>
        <source>NPU subgraphs</source>
        <translation>NPU 子图</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>cut the decoding</source>
        <translation>裁掉解码部分</translation>
    </message>
    <message>
        <source>use a {height}x{width} input</source>
        <translation>使用 {height}x{width} 的输入</translation>
    </message>
    <message>
        <source>Use a {height}x{width} input</source>
        <translation>使用 {height}x{width} 的输入</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first}，并{second}</translation>
    </message>
    <message>
        <source>Your firmware then converts the inputs and outputs.</source>
        <translation>之后由您的固件转换输入和输出。</translation>
    </message>
    <message>
        <source>Your firmware then does the work that was cut, and that time is not counted.</source>
        <translation>之后由您的固件完成被裁掉的工作，这部分时间未计入。</translation>
    </message>
    <message>
        <source>The weights stay as they are, so check the accuracy at the new size.</source>
        <translation>权重保持不变，因此请检查新尺寸下的精度。</translation>
    </message>
    <message>
        <source>{action}: {before} to {after}</source>
        <translation>{action}：从 {before} 变为 {after}</translation>
    </message>
    <message>
        <source>Optimise for performance</source>
        <translation>按性能优化</translation>
    </message>
    <message>
        <source>Flash: {excess} over the limit</source>
        <translation>闪存：超出上限 {excess}</translation>
    </message>
    <message>
        <source>Retrain with fewer weights, or prune or cluster them</source>
        <translation>用更少的权重重新训练，或对其剪枝、聚类</translation>
    </message>
    <message>
        <source>Make the layers with the most commands smaller</source>
        <translation>缩小命令最多的层</translation>
    </message>
    <message>
        <source>Move the largest layers to the NPU, which compresses their weights</source>
        <translation>把最大的层移到 NPU 上，其权重会被压缩</translation>
    </message>
    <message>
        <source>Export it with no metadata and shorter names</source>
        <translation>导出时去掉元数据并使用更短的名称</translation>
    </message>
    <message>
        <source>Retrain with layers of stride 2: two of them for a stride of 4</source>
        <translation>用步长为 2 的层重新训练：步长 4 可用两层实现</translation>
    </message>
    <message>
        <source>Retrain with a dilation of 1 or 2, on a smaller feature map</source>
        <translation>在更小的特征图上用膨胀率 1 或 2 重新训练</translation>
    </message>
    <message>
        <source>Retrain with an ordinary or a depthwise convolution</source>
        <translation>用普通卷积或深度卷积重新训练</translation>
    </message>
    <message>
        <source>Retrain with a depth multiplier of 1, and widen with a 1x1 convolution</source>
        <translation>用深度乘数 1 重新训练，并用 1x1 卷积加宽</translation>
    </message>
    <message>
        <source>Export the model with a batch of 1</source>
        <translation>以批大小 1 导出模型</translation>
    </message>
    <message>
        <source>{types} split into many NPU operations</source>
        <translation>{types} 被拆成许多 NPU 操作</translation>
    </message>
    <message>
        <source>The slowest becomes {count} NPU operations, because of {attribute}.</source>
        <translation>最慢的一层变为 {count} 个 NPU 操作，原因是{attribute}。</translation>
    </message>
    <message>
        <source>{types} with padded channels</source>
        <translation>{types} 的通道被填充</translation>
    </message>
    <message>
        <source>The slowest has {depth} channels, and channels are padded to a multiple of 16.</source>
        <translation>最慢的一层有 {depth} 个通道，而通道数会被填充到 16 的倍数。</translation>
    </message>
    <message>
        <source>Retrain with channels rounded down to a multiple of 16</source>
        <translation>将通道数向下取整到 16 的倍数并重新训练</translation>
    </message>
    <message>
        <source>{types} waiting for weights</source>
        <translation>{types} 在等待权重</translation>
    </message>
    <message>
        <source>Prune or cluster the weights, so that they compress better</source>
        <translation>对权重剪枝或聚类，使其更易压缩</translation>
    </message>
    <message>
        <source>{types} with low MAC utilisation</source>
        <translation>{types} 的 MAC 利用率低</translation>
    </message>
    <message>
        <source>The slowest uses {use} of the MACs, because it is depthwise or has few channels.</source>
        <translation>最慢的一层只用到 {use} 的 MAC，因为它是深度卷积或通道很少。</translation>
    </message>
    <message>
        <source>Retrain with earlier downsampling, so that these layers have fewer pixels</source>
        <translation>提前下采样并重新训练，使这些层的像素更少</translation>
    </message>
    <message>
        <source>The other findings say where the time goes.</source>
        <translation>其他发现说明了时间花在哪里。</translation>
    </message>
    <message>
        <source>Time: {excess} over the limit</source>
        <translation>时间：超出上限 {excess}</translation>
    </message>
    <message>
        <source>Move the slowest operators off the CPU, or make them smaller</source>
        <translation>把最慢的算子移出 CPU，或将其缩小</translation>
    </message>
    <message>
        <source>Make the slowest layers smaller</source>
        <translation>缩小最慢的层</translation>
    </message>
    <message>
        <source>It meets the limit as it is on {accelerator}.</source>
        <translation>在 {accelerator} 上无需修改即可满足上限。</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>尚有余量</translation>
    </message>
    <message>
        <source>{accelerator} also meets the limits.</source>
        <translation>{accelerator} 也能满足各项上限。</translation>
    </message>
    <message>
        <source>Use less SRAM, within the time limit</source>
        <translation>在时间上限内使用更少的 SRAM</translation>
    </message>
    <message>
        <source>Use less SRAM, at about the same speed</source>
        <translation>使用更少的 SRAM，速度基本不变</translation>
    </message>
    <message>
        <source>Approximate {types}: largest error {error}</source>
        <translation>近似的 {types}：最大误差 {error}</translation>
    </message>
    <message>
        <source>Live weights have no precedent on hardware</source>
        <translation>运行时权重在硬件上没有先例</translation>
    </message>
    <message>
        <source>The largest error of any one result, in quantisation steps, is {error}.</source>
        <translation>单个结果的最大误差为 {error} 个量化步长。</translation>
    </message>
    <message>
        <source>{types} can be approximated on the NPU</source>
        <translation>{types} 可在 NPU 上近似计算</translation>
    </message>
    <message>
        <source>Compile with --approximate</source>
        <translation>使用 --approximate 编译</translation>
    </message>
    <message>
        <source>{types} without the MAC array</source>
        <translation>{types} 未使用 MAC 阵列</translation>
    </message>
    <message>
        <source>Neither input is constant, and this NPU&apos;s MAC array needs constant weights.</source>
        <translation>两个输入都不是常量，而此 NPU 的 MAC 阵列需要常量权重。</translation>
    </message>
    <message>
        <source>The option is exact on the simulator, but has no precedent on hardware. Otherwise retrain with fewer tokens, or use an Ethos-U85, which multiplies matrices itself.</source>
        <translation>该选项在模拟器上结果精确，但在硬件上没有先例。否则请用更少的词元重新训练，或使用自身支持矩阵乘法的 Ethos-U85。</translation>
    </message>
    <message>
        <source>Compile with --live-weights (untried on hardware)</source>
        <translation>使用 --live-weights 编译（未经硬件验证）</translation>
    </message>
    <message>
        <source>#{index} {type}</source>
        <translation>#{index} {type}</translation>
    </message>
    <message>
        <source>{subject}: {share} of the time</source>
        <translation>{subject}：占时间的 {share}</translation>
    </message>
    <message>
        <source>About {time} is spent in {operators}.</source>
        <translation>约 {time} 花在 {operators} 上。</translation>
    </message>
    <message>
        <source>{types} in float on the CPU</source>
        <translation>{types} 以浮点在 CPU 上运行</translation>
    </message>
    <message>
        <source>The model is quantised, but its converter left {operators} in float.</source>
        <translation>模型已量化，但转换器将 {operators} 保留为浮点。</translation>
    </message>
    <message>
        <source>The QUANTIZE and DEQUANTIZE operators round them then go too.</source>
        <translation>它们前后的 QUANTIZE 和 DEQUANTIZE 算子也会随之消失。</translation>
    </message>
    <message>
        <source>Replace {types} by operators that have an integer kernel</source>
        <translation>将 {types} 替换为有整数内核的算子</translation>
    </message>
    <message>
        <source>Cut the model before its float part</source>
        <translation>在浮点部分之前裁剪模型</translation>
    </message>
    <message>
        <source>Quantise it here with sample data, or export it with full int8 quantisation.</source>
        <translation>请在这里用样本数据量化它，或以全 int8 量化导出。</translation>
    </message>
    <message>
        <source>Quantise to int8</source>
        <translation>量化为 int8</translation>
    </message>
    <message>
        <source>Compile the source model for {accelerator}</source>
        <translation>为 {accelerator} 编译源模型</translation>
    </message>
    <message>
        <source>Your firmware then converts them: real = scale x (value - zero point).</source>
        <translation>之后由您的固件转换它们：实数值 = 缩放因子 x (值 - 零点)。</translation>
    </message>
    <message>
        <source>Float inputs or outputs ({types})</source>
        <translation>浮点输入或输出（{types}）</translation>
    </message>
    <message>
        <source>Use integer inputs and outputs</source>
        <translation>使用整数输入和输出</translation>
    </message>
    <message>
        <source>{operator} has scale {scale}, zero point {zero}.</source>
        <translation>{operator} 的缩放因子为 {scale}，零点为 {zero}。</translation>
    </message>
    <message>
        <source>Dynamic input shape</source>
        <translation>动态输入形状</translation>
    </message>
    <message>
        <source>Dynamic shapes ({types})</source>
        <translation>动态形状（{types}）</translation>
    </message>
    <message>
        <source>Set a fixed input size</source>
        <translation>设置固定的输入尺寸</translation>
    </message>
    <message>
        <source>Export the model with static shapes</source>
        <translation>以静态形状导出模型</translation>
    </message>
    <message>
        <source>Quantisation has destroyed a tensor</source>
        <translation>量化破坏了一个张量</translation>
    </message>
    <message>
        <source>Remove the huge constant or the outliers, and quantise again</source>
        <translation>去掉极大的常量或离群值，然后重新量化</translation>
    </message>
    <message>
        <source>The goal Size costs {share} of the time</source>
        <translation>优化方向“大小”耗费了 {share} 的时间</translation>
    </message>
    <message>
        <source>Optimise for performance in {size} of SRAM</source>
        <translation>在 {size} 的 SRAM 内按性能优化</translation>
    </message>
    <message>
        <source>Channels-first {types}</source>
        <translation>通道在前的 {types}</translation>
    </message>
    <message>
        <source>These transposes move the channels, as a channels-first export does.</source>
        <translation>这些转置在移动通道，通道在前的导出方式就会如此。</translation>
    </message>
    <message>
        <source>Your firmware then gives and takes the data with the channels last.</source>
        <translation>之后您的固件按通道在后的布局传入和取出数据。</translation>
    </message>
    <message>
        <source>Export the model channels-last</source>
        <translation>以通道在后的布局导出模型</translation>
    </message>
    <message>
        <source>Use channels-last inputs and outputs</source>
        <translation>使用通道在后的输入和输出</translation>
    </message>
    <message>
        <source>Retrain with ReLU</source>
        <translation>用 ReLU 重新训练</translation>
    </message>
    <message>
        <source>ReLU and ReLU6 cost nothing, because the layer before applies them as it writes.</source>
        <translation>ReLU 和 ReLU6 没有开销，因为前一层在写出结果时就会应用它们。</translation>
    </message>
    <message>
        <source>SiLU ({types})</source>
        <translation>SiLU（{types}）</translation>
    </message>
    <message>
        <source>With int8 tensors, SiLU becomes a LUT in the layer before it.</source>
        <translation>使用 int8 张量时，SiLU 会变为前一层中的 LUT。</translation>
    </message>
    <message>
        <source>Turn on the passes that make and fuse LUTs</source>
        <translation>开启生成和融合 LUT 的编译遍</translation>
    </message>
    <message>
        <source>Decoding ({types})</source>
        <translation>解码（{types}）</translation>
    </message>
    <message>
        <source>Firmware can skip the candidates whose score is too low.</source>
        <translation>固件可以跳过得分过低的候选项。</translation>
    </message>
    <message>
        <source>Cut the decoding</source>
        <translation>裁掉解码部分</translation>
    </message>
    <message>
        <source>int16 activations ({types})</source>
        <translation>int16 激活值（{types}）</translation>
    </message>
    <message>
        <source>int16 tensors are twice the size of int8 ones, and halve the rate of MACs.</source>
        <translation>int16 张量的大小是 int8 的两倍，且会使 MAC 速率减半。</translation>
    </message>
    <message>
        <source>Copies ({types})</source>
        <translation>复制（{types}）</translation>
    </message>
    <message>
        <source>They only copy or requantise.</source>
        <translation>它们只做复制或重新量化。</translation>
    </message>
    <message>
        <source>Data is written in place if its type, scale and zero point do not change.</source>
        <translation>如果类型、缩放因子和零点不变，数据就会就地写入。</translation>
    </message>
    <message>
        <source>Export with one scale for the inputs and the output of each</source>
        <translation>导出时让每个算子的输入和输出使用同一缩放因子</translation>
    </message>
    <message>
        <source>Use int8 inputs and outputs</source>
        <translation>使用 int8 输入和输出</translation>
    </message>
    <message>
        <source>SRAM: {excess} over the limit</source>
        <translation>SRAM：超出上限 {excess}</translation>
    </message>
    <message>
        <source>Arena: {excess} over the limit</source>
        <translation>张量区：超出上限 {excess}</translation>
    </message>
    <message>
        <source>The peak is at {operator}.</source>
        <translation>峰值位于 {operator}。</translation>
    </message>
    <message>
        <source>The fastest schedule needs {fastest} of SRAM, and the limit is {limit}.</source>
        <translation>最快的调度需要 {fastest} 的 SRAM，而上限为 {limit}。</translation>
    </message>
    <message>
        <source>Raise the limit only if the board has that much to spare.</source>
        <translation>仅当开发板确有这么多余量时才提高上限。</translation>
    </message>
    <message>
        <source>The SRAM limit costs {share} of the time</source>
        <translation>SRAM 上限耗费了 {share} 的时间</translation>
    </message>
    <message>
        <source>With {size} of SRAM</source>
        <translation>使用 {size} 的 SRAM</translation>
    </message>
    <message>
        <source>Unpin all operators and turn all passes on</source>
        <translation>取消固定所有算子并开启所有编译遍</translation>
    </message>
    <message>
        <source>SOFTMAX holds the SRAM peak</source>
        <translation>SRAM 峰值出现在 SOFTMAX</translation>
    </message>
    <message>
        <source>On the NPU, SOFTMAX needs 32-bit temporaries.</source>
        <translation>在 NPU 上，SOFTMAX 需要 32 位的临时数据。</translation>
    </message>
    <message>
        <source>Run {operator} on the CPU</source>
        <translation>在 CPU 上运行 {operator}</translation>
    </message>
    <message>
        <source>Retrain with a smaller input or earlier downsampling</source>
        <translation>用更小的输入或提前下采样重新训练</translation>
    </message>
    <message>
        <source>The tensors that are live at the peak must shrink.</source>
        <translation>必须缩小峰值时存活的张量。</translation>
    </message>
    <message>
        <source>Cut the decoding, and use a smaller input if that is not enough</source>
        <translation>裁掉解码部分，如果还不够，再使用更小的输入</translation>
    </message>
    <message>
        <source>A skip connection of {size} stays live across it.</source>
        <translation>一条 {size} 的跳跃连接在此期间一直存活。</translation>
    </message>
    <message>
        <source>Retrain with a shorter or narrower skip connection, or a smaller input</source>
        <translation>用更短或更窄的跳跃连接，或更小的输入重新训练</translation>
    </message>
    <message>
        <source>It fits as it is on {accelerator} with the arena in DRAM.</source>
        <translation>在 {accelerator} 上把张量区放在 DRAM 中，无需修改即可放下。</translation>
    </message>
    <message>
        <source>That is in the decoding, after the last trained layer.</source>
        <translation>该处位于解码部分，在最后一个经过训练的层之后。</translation>
    </message>
    <message>
        <source>Give the firmware an arena of {size}</source>
        <translation>为固件提供 {size} 的张量区</translation>
    </message>
    <message>
        <source>Put the limit on the whole arena</source>
        <translation>将上限用于整个张量区</translation>
    </message>
    <message>
        <source>The compiled model needs {needed} bytes of SRAM, and the limit is {limit} bytes. To make it fit, compile its source model again.</source>
        <translation>编译后的模型需要 {needed} 字节的 SRAM，而上限为 {limit} 字节。要让它放得下，请重新编译其源模型。</translation>
    </message>
    <message>
        <source>{size}, minus the model&apos;s size</source>
        <translation>{size}，减去模型的大小</translation>
    </message>
    <message>
        <source>{size} of kernel scratch buffers</source>
        <translation>内核暂存缓冲区 {size}</translation>
    </message>
    <message>
        <source>{size} of constants for CPU operators</source>
        <translation>CPU 算子的常量 {size}</translation>
    </message>
    <message>
        <source>{assumed} It may be off by more than a factor of 2, because no measurement of this setup is published.</source>
        <translation>{assumed}偏差可能超过 2 倍，因为此配置没有公开的测量数据。</translation>
    </message>
    <message>
        <source>{assumed} The estimate is within a factor of 2.</source>
        <translation>{assumed}估算的偏差在 2 倍以内。</translation>
    </message>
    <message>
        <source>The tensors fit the SRAM limit of {limit}, but with the runtime&apos;s overhead the arena takes {needed} ({bytes} bytes).</source>
        <translation>张量未超出 {limit} 的 SRAM 上限，但加上运行时开销后，张量区占用 {needed}（{bytes} 字节）。</translation>
    </message>
    <message>
        <source>MAC bound</source>
        <translation>瓶颈：MAC</translation>
    </message>
    <message>
        <source>Weight-decoder bound</source>
        <translation>瓶颈：权重解码器</translation>
    </message>
    <message>
        <source>Output-stage bound</source>
        <translation>瓶颈：输出级</translation>
    </message>
    <message>
        <source>Latency bound</source>
        <translation>瓶颈：延迟</translation>
    </message>
    <message>
        <source>Flash bound</source>
        <translation>瓶颈：闪存</translation>
    </message>
    <message>
        <source>{memory} bound</source>
        <translation>瓶颈：{memory}</translation>
    </message>
    <message>
        <source>{pass}: merged into {type}, UID {uid}.</source>
        <translation>{pass}：并入 {type}，UID {uid}。</translation>
    </message>
    <message>
        <source>NPU operations: {count}, at offsets {first} to {last} of NPU subgraph {part}.</source>
        <translation>NPU 操作：{count} 个，位于 NPU 子图 {part} 的偏移 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>Not supported on the NPU.</source>
        <translation>NPU 不支持。</translation>
    </message>
    <message>
        <source>Waiting for a DMA</source>
        <translation>等待 DMA</translation>
    </message>
    <message>
        <source>Fetching commands</source>
        <translation>读取命令</translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation>MAC 阵列</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>DMA</source>
        <translation>DMA</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>The other iterations of a loop</source>
        <translation>循环的其余迭代</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>输入或输出</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>特征图</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>滚动缓冲区</translation>
    </message>
    <message>
        <source>Weight buffer</source>
        <translation>权重缓冲区</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Runtime overhead</source>
        <translation>运行时开销</translation>
    </message>
    <message>
        <source>0% on NPU</source>
        <translation>0% 在 NPU 上</translation>
    </message>
    <message>
        <source>The program has no Ethos-U delegate. Export it with ExecuTorch&apos;s Ethos-U partitioner.</source>
        <translation>该程序没有 Ethos-U 委托。请使用 ExecuTorch 的 Ethos-U 分区器导出。</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, but invalid</source>
        <translation>已为 {accelerator} 编译，但无效</translation>
    </message>
    <message>
        <source>Telltale does not know ExecuTorch&apos;s CPU kernels or its own memory, so it cannot say that the program will load.</source>
        <translation>Telltale 不了解 ExecuTorch 的 CPU 内核及其自身的内存用量，因此无法断定该程序能否加载。</translation>
    </message>
    <message>
        <source>{operator}: {reason}</source>
        <translation>{operator}：{reason}</translation>
    </message>
    <message>
        <source>{operator} becomes a view, and needs no copy</source>
        <translation>{operator} 变为视图，无需复制</translation>
    </message>
    <message>
        <source>{operator} now gives {after} instead of {before}</source>
        <translation>{operator} 现在输出 {after}，而不是 {before}</translation>
    </message>
    <message>
        <source>{operator} gets a rewritten input</source>
        <translation>{operator} 的一个输入被改写</translation>
    </message>
    <message>
        <source>{operator} is rewritten</source>
        <translation>{operator} 被改写</translation>
    </message>
    <message>
        <source>{operators} replaced by {type}</source>
        <translation>{operators} 被替换为 {type}</translation>
    </message>
    <message>
        <source>{operators} folded into {operator}</source>
        <translation>{operators} 被并入 {operator}</translation>
    </message>
    <message>
        <source>{operator} replaced by its constant result</source>
        <translation>{operator} 被替换为其常量结果</translation>
    </message>
    <message>
        <source>{operator} removed, as nothing reads it</source>
        <translation>{operator} 的结果无处读取，已删除</translation>
    </message>
    <message>
        <source>{operator} goes to the NPU</source>
        <translation>{operator} 分配到 NPU</translation>
    </message>
    <message>
        <source>{operator} now runs before {other}</source>
        <translation>{operator} 现在先于 {other} 运行</translation>
    </message>
    <message>
        <source>Convolves with a {window} kernel.</source>
        <translation>用 {window} 的核做卷积。</translation>
    </message>
    <message>
        <source>Convolves each channel with a {window} kernel.</source>
        <translation>用 {window} 的核对每个通道做卷积。</translation>
    </message>
    <message>
        <source>Takes the maximum of each {window} window.</source>
        <translation>取每个 {window} 窗口的最大值。</translation>
    </message>
    <message>
        <source>Takes the minimum of each {window} window.</source>
        <translation>取每个 {window} 窗口的最小值。</translation>
    </message>
    <message>
        <source>Copies the values, and rescales them if their scale changes.</source>
        <translation>复制各值，缩放因子改变时进行重缩放。</translation>
    </message>
    <message>
        <source>Sums and scales each {window} window.</source>
        <translation>对每个 {window} 窗口求和并缩放。</translation>
    </message>
    <message>
        <source>Sums over the channels.</source>
        <translation>沿通道求和。</translation>
    </message>
    <message>
        <source>Finds the position of the maximum.</source>
        <translation>找出最大值的位置。</translation>
    </message>
    <message>
        <source>Multiplies two matrices.</source>
        <translation>将两个矩阵相乘。</translation>
    </message>
    <message>
        <source>Rescales or rearranges 32-bit values.</source>
        <translation>重缩放或重排 32 位值。</translation>
    </message>
    <message>
        <source>Resizes the feature map.</source>
        <translation>缩放特征图。</translation>
    </message>
    <message>
        <source>Copies rows by their indices, with the DMA.</source>
        <translation>用 DMA 按索引复制各行。</translation>
    </message>
    <message>
        <source>Scales the negative values.</source>
        <translation>缩放负值。</translation>
    </message>
    <message>
        <source>Takes the absolute values.</source>
        <translation>取绝对值。</translation>
    </message>
    <message>
        <source>Counts the leading zeros.</source>
        <translation>统计前导零。</translation>
    </message>
    <message>
        <source>Multiplies element by element.</source>
        <translation>逐元素相乘。</translation>
    </message>
    <message>
        <source>Adds element by element.</source>
        <translation>逐元素相加。</translation>
    </message>
    <message>
        <source>Subtracts element by element.</source>
        <translation>逐元素相减。</translation>
    </message>
    <message>
        <source>Divides element by element.</source>
        <translation>逐元素相除。</translation>
    </message>
    <message>
        <source>Takes the smaller of two values.</source>
        <translation>取两个值中较小的一个。</translation>
    </message>
    <message>
        <source>Takes the larger of two values.</source>
        <translation>取两个值中较大的一个。</translation>
    </message>
    <message>
        <source>Shifts each value.</source>
        <translation>对每个值移位。</translation>
    </message>
    <message>
        <source>Compares element by element.</source>
        <translation>逐元素比较。</translation>
    </message>
    <message>
        <source>Combines the bits of each value.</source>
        <translation>对每个值做按位运算。</translation>
    </message>
    <message>
        <source>{work} A LUT then maps each result.</source>
        <translation>{work}随后由 LUT 映射每个结果。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Turns each operator into the operations that the NPU has.</source>
        <translation>把每个算子转换为 NPU 具备的操作。</translation>
    </message>
    <message>
        <source>{operator} needs no NPU operation</source>
        <translation>{operator} 不需要 NPU 操作</translation>
    </message>
    <message>
        <source>{operator} becomes one NPU operation</source>
        <translation>{operator} 变为一个 NPU 操作</translation>
    </message>
    <message>
        <source>{operator} becomes {count} NPU operations</source>
        <translation>{operator} 变为 {count} 个 NPU 操作</translation>
    </message>
    <message>
        <source>Compresses the weights, in the order in which the NPU reads them.</source>
        <translation>按 NPU 读取的顺序压缩权重。</translation>
    </message>
    <message>
        <source>{operator}: {raw} of weights become {encoded}, with their scales</source>
        <translation>{operator}：{raw} 的权重变为 {encoded}（含缩放因子）</translation>
    </message>
    <message>
        <source>Chooses which operators run as cascades: in stripes, so that the feature maps between them are never stored whole.</source>
        <translation>选择哪些算子以级联方式运行：按条带处理，使它们之间的特征图无需完整存储。</translation>
    </message>
    <message>
        <source>{operator} runs on its own, and stores its whole output</source>
        <translation>{operator} 单独运行，并存储完整输出</translation>
    </message>
    <message>
        <source>{operator} runs on its own, in stripes</source>
        <translation>{operator} 单独按条带运行</translation>
    </message>
    <message>
        <source>{operator} runs in a cascade of {count} operators</source>
        <translation>{operator} 在含 {count} 个算子的级联中运行</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>分配内存</translation>
    </message>
    <message>
        <source>Gives each feature map and buffer an address, and reuses freed memory.</source>
        <translation>为每个特征图和缓冲区分配地址，并复用已释放的内存。</translation>
    </message>
    <message>
        <source>{operator} gets {size} at {address}</source>
        <translation>{operator} 分得 {size}，位于 {address}</translation>
    </message>
    <message>
        <source>{operator} gets {count} buffers, the largest {size} at {address}</source>
        <translation>{operator} 分得 {count} 个缓冲区，最大的为 {size}，位于 {address}</translation>
    </message>
    <message>
        <source>Emit</source>
        <translation>生成命令</translation>
    </message>
    <message>
        <source>Writes the command streams: register values, operations, DMAs and waits.</source>
        <translation>写出命令流：寄存器值、操作、DMA 和等待。</translation>
    </message>
    <message>
        <source>{operator} has one command, at {offset}</source>
        <translation>{operator} 有一条命令，位于 {offset}</translation>
    </message>
    <message>
        <source>{operator} has {count} commands, from {offset}</source>
        <translation>{operator} 有 {count} 条命令，自 {offset} 起</translation>
    </message>
    <message>
        <source>Reads the file, and checks that its graphs are sound.</source>
        <translation>读取文件，并检查其中的图是否完好。</translation>
    </message>
    <message>
        <source>Arena exceeds the SRAM limit</source>
        <translation>张量区超出 SRAM 上限</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Partly on CPU</source>
        <translation>部分在 CPU 上</translation>
    </message>
    <message>
        <source>100% on NPU</source>
        <translation>100% 在 NPU 上</translation>
    </message>
    <message>
        <source>Stand-in: {verdict}</source>
        <translation>替身模型：{verdict}</translation>
    </message>
    <message>
        <source>it is a pipe that nothing writes to</source>
        <translation>它是没有写入方的管道</translation>
    </message>
    <message>
        <source>NPU subgraph {number}: {refusal}</source>
        <translation>NPU 子图 {number}：{refusal}</translation>
    </message>
    <message>
        <source>The model is checked for the CPU alone.</source>
        <translation>仅针对 CPU 检查该模型。</translation>
    </message>
    <message>
        <source>There is no model {number}; the file holds {count}.</source>
        <translation>没有第 {number} 个模型；文件中共有 {count} 个。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; on line {line}</source>
        <translation>第 {line} 行的“{name}”</translation>
    </message>
    <message>
        <source>The file holds {count} models: {arrays}. This is number {number}.</source>
        <translation>文件中有 {count} 个模型：{arrays}。这是第 {number} 个。</translation>
    </message>
    <message>
        <source>An ExecuTorch program is already compiled. Compile the .tosa file that its Arm back end dumps.</source>
        <translation>ExecuTorch 程序已经过编译。请编译其 Arm 后端转储的 .tosa 文件。</translation>
    </message>
    <message>
        <source>It is pinned to the CPU by a setting.</source>
        <translation>它被某项设置固定到 CPU。</translation>
    </message>
    <message>
        <source>Change the operator&apos;s types or sizes, or leave it out of the subgraph that is delegated to the NPU.</source>
        <translation>请更改该算子的类型或尺寸，或将其排除在委托给 NPU 的子图之外。</translation>
    </message>
    <message>
        <source>A TOSA model must run 100% on the NPU, and the {accelerator} cannot run this one.</source>
        <translation>TOSA 模型必须 100% 在 NPU 上运行，而 {accelerator} 无法运行此模型。</translation>
    </message>
    <message>
        <source>A separate persistent region cannot go with control flow, or with separate input and output regions.</source>
        <translation>独立的持久区域不能与控制流或独立的输入和输出区域同时使用。</translation>
    </message>
    <message>
        <source>shrink the tensors there with a smaller input or earlier downsampling</source>
        <translation>通过更小的输入或提前下采样来缩小该处的张量</translation>
    </message>
    <message>
        <source>The limit for the whole tensor arena, including the runtime&apos;s overhead.</source>
        <translation>整个张量区的上限，包括运行时开销。</translation>
    </message>
    <message>
        <source>The CPU that runs operators the NPU does not support; cortex-m55 unless given.</source>
        <translation>运行 NPU 不支持的算子的 CPU；默认为 cortex-m55。</translation>
    </message>
    <message>
        <source>align_corners and half_pixel_centers are both set.</source>
        <translation>同时设置了 align_corners 和 half_pixel_centers。</translation>
    </message>
    <message>
        <source>It resizes {from} to {to} with align_corners; the NPU supports only scale factors of 1, 2, 4 or 8.</source>
        <translation>它使用 align_corners 将 {from} 缩放到 {to}；NPU 只支持 1、2、4 或 8 倍。</translation>
    </message>
    <message>
        <source>The cell&apos;s activation is {function}, or its recurrent weights are diagonal.</source>
        <translation>单元的激活函数是 {function}，或其循环权重是对角的。</translation>
    </message>
    <message>
        <source>The accumulation depth (except in an 8-bit BATCH_MATMUL)</source>
        <translation>累加深度（8 位 BATCH_MATMUL 除外）</translation>
    </message>
    <message>
        <source>The accumulation depth</source>
        <translation>累加深度</translation>
    </message>
    <message>
        <source>The dilated kernel height</source>
        <translation>膨胀后核的高度</translation>
    </message>
    <message>
        <source>The dilated kernel area</source>
        <translation>膨胀后核的面积</translation>
    </message>
    <message>
        <source>The longer side of the dilated kernel</source>
        <translation>膨胀后核的长边</translation>
    </message>
    <message>
        <source>The length of the ARG_MAX or ARG_MIN axis</source>
        <translation>ARG_MAX 或 ARG_MIN 的轴的长度</translation>
    </message>
    <message>
        <source>Split the axis over two operators, or find the index in your firmware.</source>
        <translation>请把该轴拆给两个算子，或在固件中查找索引。</translation>
    </message>
    <message>
        <source>With two int16 inputs, the accumulation depth</source>
        <translation>两个输入均为 int16 时的累加深度</translation>
    </message>
    <message>
        <source>Use int8 for this matrix multiplication.</source>
        <translation>请对此矩阵乘法使用 int8。</translation>
    </message>
    <message>
        <source>{operator} is not supported on the {npu}.</source>
        <translation>{npu} 不支持 {operator}。</translation>
    </message>
    <message>
        <source>The NPU supports the operator&apos;s type.</source>
        <translation>NPU 支持该算子的类型。</translation>
    </message>
    <message>
        <source>Every shape is static. A dynamic batch size is taken as 1.</source>
        <translation>所有形状都是静态的。动态批大小按 1 处理。</translation>
    </message>
    <message>
        <source>{reason} The Ethos-U85 supports it.</source>
        <translation>{reason}Ethos-U85 支持它。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is not constant.</source>
        <translation>张量“{name}”不是常量。</translation>
    </message>
    <message>
        <source>Export the model again with the input size that you want, or set it with the Input size edit.</source>
        <translation>请按所需的输入尺寸重新导出模型，或通过“输入尺寸”编辑来设置。</translation>
    </message>
    <message>
        <source>TOSA does not define it for the types {types}.</source>
        <translation>TOSA 没有为类型 {types} 定义它。</translation>
    </message>
    <message>
        <source>A zero point, multiplier, shift, LUT or resize factor is not a constant.</source>
        <translation>某个零点、乘数、移位量、LUT 或缩放倍数不是常量。</translation>
    </message>
    <message>
        <source>Its int32 result would have to be stored at full precision.</source>
        <translation>其 int32 结果将不得不以完整精度存储。</translation>
    </message>
    <message>
        <source>The function jumps by {step} steps between two LUT entries; the limit is 32767.</source>
        <translation>该函数在两个 LUT 条目之间跳变 {step} 个量化步长；上限为 32767。</translation>
    </message>
    <message>
        <source>Its output is bool, which needs a comparison.</source>
        <translation>其输出是 bool，这需要比较运算。</translation>
    </message>
    <message>
        <source>Leave it out of the subgraph that is delegated to the NPU, or target an Ethos-U85.</source>
        <translation>请将其排除在委托给 NPU 的子图之外，或以 Ethos-U85 为目标。</translation>
    </message>
    <message>
        <source>Replace it, or leave it out of the subgraph that is delegated to the NPU.</source>
        <translation>请替换它，或将其排除在委托给 NPU 的子图之外。</translation>
    </message>
    <message>
        <source>Zero points, multipliers, shifts, LUTs and sizes are constant, and fit the shapes.</source>
        <translation>零点、乘数、移位量、LUT 和尺寸均为常量，且与形状相符。</translation>
    </message>
    <message>
        <source>Only a RESCALE by 1/128 to int16 reads the result of an int16 LUT.</source>
        <translation>int16 LUT 的结果只由按 1/128 缩放到 int16 的 RESCALE 读取。</translation>
    </message>
    <message>
        <source>Neighbouring entries of an int16 LUT differ by an int16 value.</source>
        <translation>int16 LUT 相邻条目之差在 int16 范围内。</translation>
    </message>
    <message>
        <source>Halve the LUT&apos;s entries, and double the scale after it.</source>
        <translation>请将 LUT 各条目的值减半，并将其后的缩放因子加倍。</translation>
    </message>
    <message>
        <source>It computes the condition of an IF or a WHILE, which is faster on the CPU than starting the NPU.</source>
        <translation>它计算 IF 或 WHILE 的条件，在 CPU 上计算比启动 NPU 更快。</translation>
    </message>
    <message>
        <source>Neither the input nor the output is float.</source>
        <translation>输入和输出都不是浮点。</translation>
    </message>
    <message>
        <source>A zero point is within the range of its type. It is 0 for signed convolution weights, and for 16-bit and 32-bit arithmetic.</source>
        <translation>零点在其类型的范围内。对于有符号卷积权重以及 16 位和 32 位运算，零点为 0。</translation>
    </message>
    <message>
        <source>Constants are stored dense and uncompressed.</source>
        <translation>常量以稠密、未压缩的形式存储。</translation>
    </message>
    <message>
        <source>The operator does not compute the condition of an IF or a WHILE.</source>
        <translation>该算子不计算 IF 或 WHILE 的条件。</translation>
    </message>
    <message>
        <source>The ExecuTorch program has no method that computes anything.</source>
        <translation>该 ExecuTorch 程序没有任何执行计算的方法。</translation>
    </message>
    <message>
        <source>The block &quot;{name}&quot; of an Ethos-U delegate is missing or makes no sense.</source>
        <translation>Ethos-U 委托的块“{name}”缺失或无效。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {found} bytes, but its Ethos-U delegate was made for {wanted}.</source>
        <translation>张量“{name}”有 {found} 字节，但其 Ethos-U 委托是按 {wanted} 字节生成的。</translation>
    </message>
    <message>
        <source>The inputs or outputs of an NPU subgraph need more than 2 GiB.</source>
        <translation>某个 NPU 子图的输入或输出需要超过 2 GiB。</translation>
    </message>
    <message>
        <source>A separate persistent region needs one NPU subgraph without control flow.</source>
        <translation>独立的持久区域要求只有一个 NPU 子图，且没有控制流。</translation>
    </message>
    <message>
        <source>Raw output holds one NPU subgraph with a memory plan; the model has {count}.</source>
        <translation>原始输出只能容纳一个带内存规划的 NPU 子图；该模型有 {count} 个。</translation>
    </message>
    <message>
        <source>subtracts the input&apos;s zero point once too often</source>
        <translation>会多减一次输入的零点</translation>
    </message>
    <message>
        <source>the offset option</source>
        <translation>offset 选项</translation>
    </message>
    <message>
        <source>align_corners together with half_pixel_centers</source>
        <translation>align_corners 与 half_pixel_centers 同时使用</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s {kernel} does not support {what}.</source>
        <translation>TFLite Micro 的 {kernel} 不支持：{what}。</translation>
    </message>
    <message>
        <source>it does not support the RESIZE operation</source>
        <translation>它不支持 RESIZE 操作</translation>
    </message>
    <message>
        <source>it requires {register} to be written first</source>
        <translation>它要求先写入 {register}</translation>
    </message>
    <message>
        <source>it computes that region {region} needs {needed} bytes, but the region has {size}</source>
        <translation>它算出区域 {region} 需要 {needed} 字节，但该区域只有 {size} 字节</translation>
    </message>
    <message>
        <source>it computes that the padding exceeds the input</source>
        <translation>它算出填充超过了输入</translation>
    </message>
    <message>
        <source>The Linux driver does not support the Ethos-U55.</source>
        <translation>Linux 驱动不支持 Ethos-U55。</translation>
    </message>
    <message>
        <source>The Linux driver rejects the command at {offset}: {cause}.</source>
        <translation>Linux 驱动会拒绝位于 {offset} 的命令：{cause}。</translation>
    </message>
    <message>
        <source>TFLite Micro has a reference kernel.</source>
        <translation>TFLite Micro 有参考内核。</translation>
    </message>
    <message>
        <source>TFLite Micro has a reference kernel, which CMSIS-NN does not speed up.</source>
        <translation>TFLite Micro 有参考内核，CMSIS-NN 不会为其加速。</translation>
    </message>
    <message>
        <source>The debug database is for another compiled model: it has {listed} NPU subgraphs, not {parts}.</source>
        <translation>该调试数据库属于另一个编译后的模型：它有 {listed} 个 NPU 子图，而不是 {parts} 个。</translation>
    </message>
    <message>
        <source>The debug database is for another compiled model: it does not list the commands of NPU subgraph {part}.</source>
        <translation>该调试数据库属于另一个编译后的模型：它没有列出 NPU 子图 {part} 的命令。</translation>
    </message>
    <message>
        <source>placement</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>核</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>other constants</source>
        <translation>常量不同</translation>
    </message>
    <message>
        <source>other scale or zero point</source>
        <translation>缩放因子或零点不同</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited. Open its source model.</source>
        <translation>编译后的模型无法编辑。请打开其源模型。</translation>
    </message>
    <message>
        <source>Only a TFLite model can be edited.</source>
        <translation>只能编辑 TFLite 模型。</translation>
    </message>
    <message>
        <source>{cause} Cut the decoding first ({options}).</source>
        <translation>{cause}请先裁掉解码部分（{options}）。</translation>
    </message>
    <message>
        <source>{cause} Cut the model before it first ({options}).</source>
        <translation>{cause}请先在它之前裁剪模型（{options}）。</translation>
    </message>
    <message>
        <source>{edit}: this edit cannot be made. {cause}</source>
        <translation>{edit}：无法进行此编辑。{cause}</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is the source model. Choose another name.</source>
        <translation>“{path}”是源模型。请另选名称。</translation>
    </message>
    <message>
        <source>It depends on the number of channels.</source>
        <translation>它依赖于通道数。</translation>
    </message>
    <message>
        <source>Its channels are those of an input or an output of the model.</source>
        <translation>其通道就是模型某个输入或输出的通道。</translation>
    </message>
    <message>
        <source>There is no operator #{index}; the model has {count}.</source>
        <translation>没有算子 #{index}；模型共有 {count} 个算子。</translation>
    </message>
    <message>
        <source>The number of channels must be 1 to {limit}.</source>
        <translation>通道数必须为 1 至 {limit}。</translation>
    </message>
    <message>
        <source>It is not a convolution or a dense layer.</source>
        <translation>它不是卷积层或全连接层。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is a constant, state or unused, so the model cannot be cut there.</source>
        <translation>张量“{name}”是常量、状态或未被使用，因此无法在该处裁剪模型。</translation>
    </message>
    <message>
        <source>No operator would be left.</source>
        <translation>这样将不剩任何算子。</translation>
    </message>
    <message>
        <source>No output depends on tensor &quot;{name}&quot;.</source>
        <translation>没有输出依赖于张量“{name}”。</translation>
    </message>
    <message>
        <source>It still needs the input &quot;{name}&quot;, along a path that the new inputs do not cut. Add a tensor of that path to the inputs.</source>
        <translation>它仍通过一条未被新输入切断的路径依赖输入“{name}”。请把该路径上的一个张量加入输入。</translation>
    </message>
    <message>
        <source>No decoding follows the model&apos;s last convolutions.</source>
        <translation>模型最后的卷积之后没有解码部分。</translation>
    </message>
    <message>
        <source>Your firmware must now decode the raw outputs itself. Outputs: {count}.</source>
        <translation>现在须由您的固件自行解码原始输出。输出：{count} 个。</translation>
    </message>
    <message>
        <source>The model has no signatures.</source>
        <translation>模型没有签名。</translation>
    </message>
    <message>
        <source>There is no signature &quot;{key}&quot;; the choices are {keys}.</source>
        <translation>没有签名“{key}”；可选的有 {keys}。</translation>
    </message>
    <message>
        <source>It may call subgraphs that Telltale cannot see.</source>
        <translation>它可能调用 Telltale 看不到的子图。</translation>
    </message>
    <message>
        <source>#{index} {type}: {reason}</source>
        <translation>#{index} {type}：{reason}</translation>
    </message>
    <message>
        <source>Activations can be int8 or int16, not {type}.</source>
        <translation>激活值可以是 int8 或 int16，不能是 {type}。</translation>
    </message>
    <message>
        <source>{value} is not an operator&apos;s index and a number of channels, such as 12=32</source>
        <translation>{value} 不是 12=32 这样的算子索引和通道数</translation>
    </message>
    <message>
        <source>{value} is not a shape such as 1x224x224x3</source>
        <translation>{value} 不是 1x224x224x3 这样的形状</translation>
    </message>
    <message>
        <source>Keep only the signature &quot;{key}&quot;</source>
        <translation>只保留签名“{key}”</translation>
    </message>
    <message>
        <source>End the model at tensor {outputs}</source>
        <translation>让模型在张量 {outputs} 处结束</translation>
    </message>
    <message>
        <source>Start the model at tensor {inputs}</source>
        <translation>让模型从张量 {inputs} 开始</translation>
    </message>
    <message>
        <source>Keep the model from tensor {inputs} to tensor {outputs}</source>
        <translation>保留模型从张量 {inputs} 到张量 {outputs} 的部分</translation>
    </message>
    <message>
        <source>Set the input to {shape}</source>
        <translation>将输入设为 {shape}</translation>
    </message>
    <message>
        <source>Quantise to 16x8</source>
        <translation>量化为 16x8</translation>
    </message>
    <message>
        <source>Stand-in: ReLU for {type}</source>
        <translation>替身模型：用 ReLU 代替 {type}</translation>
    </message>
    <message>
        <source>Stand-in: {channels} channels in #{index}</source>
        <translation>替身模型：#{index} 使用 {channels} 个通道</translation>
    </message>
    <message>
        <source>Stand-in: int8 activations</source>
        <translation>替身模型：int8 激活值</translation>
    </message>
    <message>
        <source>There is no tensor &quot;{name}&quot;. Give a tensor&apos;s name, or an index below {count}.</source>
        <translation>没有张量“{name}”。请给出张量的名称，或小于 {count} 的索引。</translation>
    </message>
    <message>
        <source>Several tensors are named &quot;{name}&quot;. Give an index.</source>
        <translation>有多个张量都名为“{name}”。请给出索引。</translation>
    </message>
    <message>
        <source>It needs &quot;{name}&quot; in float. Quantise the model first.</source>
        <translation>它需要浮点形式的“{name}”。请先量化模型。</translation>
    </message>
    <message>
        <source>Input {index} is now {type}, with scale {scale} and zero point {zero}.</source>
        <translation>输入 {index} 现在是 {type}，缩放因子为 {scale}，零点为 {zero}。</translation>
    </message>
    <message>
        <source>Output {index} is now {type}, with scale {scale} and zero point {zero}.</source>
        <translation>输出 {index} 现在是 {type}，缩放因子为 {scale}，零点为 {zero}。</translation>
    </message>
    <message>
        <source>The inputs and outputs are integers already.</source>
        <translation>输入和输出已经是整数。</translation>
    </message>
    <message>
        <source>Input {index} is now {shape}, with the channels last.</source>
        <translation>输入 {index} 现在是 {shape}，通道在后。</translation>
    </message>
    <message>
        <source>Output {index} is now {shape}, with the channels last.</source>
        <translation>输出 {index} 现在是 {shape}，通道在后。</translation>
    </message>
    <message>
        <source>No TRANSPOSE moves the channels at an input or an output of the model.</source>
        <translation>模型的输入或输出处没有移动通道的 TRANSPOSE。</translation>
    </message>
    <message>
        <source>No input has the {rank} axes of {shape}; the inputs are {inputs}.</source>
        <translation>没有哪个输入像 {shape} 那样有 {rank} 个轴；现有输入为 {inputs}。</translation>
    </message>
    <message>
        <source>Its weights are for {count} inputs, and it would get {shape}.</source>
        <translation>其权重对应 {count} 个输入，而它将得到 {shape}。</translation>
    </message>
    <message>
        <source>Its constant indices are for the old size.</source>
        <translation>其常量索引对应的是原尺寸。</translation>
    </message>
    <message>
        <source>Its constant of shape {shape} is for the old size, and does not fit {other}.</source>
        <translation>其形状为 {shape} 的常量对应的是原尺寸，与 {other} 不符。</translation>
    </message>
    <message>
        <source>Telltale cannot work out its shapes for another size.</source>
        <translation>Telltale 无法推导它在其他尺寸下的形状。</translation>
    </message>
    <message>
        <source>Its sizes are only known while the model runs.</source>
        <translation>其尺寸只有在模型运行时才能确定。</translation>
    </message>
    <message>
        <source>Its input would be {shape}, which leaves it no output.</source>
        <translation>其输入将是 {shape}，这会使它没有输出。</translation>
    </message>
    <message>
        <source>The weights were trained for another input size, so check the model&apos;s accuracy.</source>
        <translation>权重是按另一种输入尺寸训练的，因此请检查模型的精度。</translation>
    </message>
    <message>
        <source>It slices at position {bound} of {size}, which has no counterpart in an axis of {other}.</source>
        <translation>它在长度 {size} 中的位置 {bound} 处切片，而长度为 {other} 的轴上没有对应位置。</translation>
    </message>
    <message>
        <source>It reshapes {before} to {result}, and {after} does not divide in the same way.</source>
        <translation>它把 {before} 变形为 {result}，而 {after} 无法按同样的方式划分。</translation>
    </message>
    <message>
        <source>The model has no activation of the type {type}.</source>
        <translation>模型没有 {type} 类型的激活函数。</translation>
    </message>
    <message>
        <source>The model has no int16 or float activations.</source>
        <translation>模型没有 int16 或浮点激活值。</translation>
    </message>
    <message>
        <source>the timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto 跟踪文件</translation>
    </message>
    <message>
        <source>There is no self-test, because Telltale has no reference kernel for {type}.</source>
        <translation>没有自检，因为 Telltale 没有 {type} 的参考内核。</translation>
    </message>
    <message>
        <source>There is no self-test, because the model does not run on a random input. {cause}</source>
        <translation>没有自检，因为模型无法用随机输入运行。{cause}</translation>
    </message>
    <message>
        <source>The section &quot;{section}&quot; must be named in ASCII, without spaces, quotes, backslashes, commas or semicolons.</source>
        <translation>段“{section}”必须用 ASCII 命名，且不含空格、引号、反斜杠、逗号或分号。</translation>
    </message>
    <message>
        <source>{npu} of {all} operators run on the NPU and {cpu} on the CPU. Folded away: {folded}. NPU subgraphs: {parts}.</source>
        <translation>{all} 个算子中有 {npu} 个在 NPU 上运行，{cpu} 个在 CPU 上运行。被折叠掉：{folded} 个。NPU 子图：{parts} 个。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Estimated gain</source>
        <translation>估算收益</translation>
    </message>
    <message>
        <source>Line {line} of the array that holds the model has &quot;{word}&quot;, which is not a word.</source>
        <translation>存放模型的数组在第 {line} 行含有“{word}”，它不是一个数据字。</translation>
    </message>
    <message>
        <source>An Ethos-U delegate keeps its data in a .ptd file. Export the program with its data inside.</source>
        <translation>某个 Ethos-U 委托将其数据保存在 .ptd 文件中。请导出内含数据的程序。</translation>
    </message>
    <message>
        <source>This is a TensorFlow SavedModel. Convert it with tf.lite.TFLiteConverter.from_saved_model.</source>
        <translation>这是 TensorFlow SavedModel。请用 tf.lite.TFLiteConverter.from_saved_model 转换它。</translation>
    </message>
    <message>
        <source>This holds only the weights of an ExecuTorch program. Open the .pte file that goes with it.</source>
        <translation>其中只有 ExecuTorch 程序的权重。请打开与之配套的 .pte 文件。</translation>
    </message>
    <message>
        <source>An input of block &quot;{name}&quot; is a constant or a variable, or is listed twice.</source>
        <translation>块“{name}”的某个输入是常量或变量，或被列出了两次。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is a variable inside control flow. Read and write it in the main block, and pass its value in and out.</source>
        <translation>张量“{name}”是控制流内部的变量。请在主块中读写它，并将其值传入和传出。</translation>
    </message>
    <message>
        <source>This model is a stand-in: it gives time and memory, but its results mean nothing, so it cannot be saved, exported or run. Retrain or quantise the real model.</source>
        <translation>这是替身模型：它能给出时间和内存用量，但其结果没有意义，因此不能保存、导出或运行。请重新训练或量化真实的模型。</translation>
    </message>
    <message>
        <source>The function cannot be computed for all 256 quantised values.</source>
        <translation>无法对全部 256 个量化值计算该函数。</translation>
    </message>
    <message>
        <source>Finds the maximum of each row.</source>
        <translation>找出每行的最大值。</translation>
    </message>
    <message>
        <source>Subtracts the maximum, and looks the exponential up in a LUT.</source>
        <translation>减去最大值，并在 LUT 中查找指数值。</translation>
    </message>
    <message>
        <source>Sums the exponentials of each row.</source>
        <translation>对每行的指数值求和。</translation>
    </message>
    <message>
        <source>Computes the reciprocal of each sum.</source>
        <translation>计算每个和的倒数。</translation>
    </message>
    <message>
        <source>Scales each exponential by that reciprocal.</source>
        <translation>用该倒数缩放每个指数值。</translation>
    </message>
    <message>
        <source>Computes the logarithm of each sum.</source>
        <translation>计算每个和的对数。</translation>
    </message>
    <message>
        <source>Subtracts the maximum and that logarithm from each value.</source>
        <translation>从每个值中减去最大值和该对数。</translation>
    </message>
    <message>
        <source>There is no LUT from {index} to {output} in slot {slot}.</source>
        <translation>槽位 {slot} 中没有从 {index} 到 {output} 的 LUT。</translation>
    </message>
    <message>
        <source>With --approximate, {type} &quot;{name}&quot; runs on the NPU. Its largest error over all inputs, in quantisation steps: {error}.</source>
        <translation>使用 --approximate 时，{type}“{name}”在 NPU 上运行。它在所有输入上的最大误差为 {error} 个量化步长。</translation>
    </message>
    <message>
        <source>The NPU broadcasts only one operand, and the other needs it.</source>
        <translation>NPU 只能广播一个操作数，而另一个操作数需要广播。</translation>
    </message>
    <message>
        <source>It does more than add zeros around the height and width.</source>
        <translation>它不只是在高和宽的四周补零。</translation>
    </message>
    <message>
        <source>The convolution after it has padding of its own.</source>
        <translation>其后的卷积自身已有填充。</translation>
    </message>
    <message>
        <source>The padding is wider than half of the convolution&apos;s kernel.</source>
        <translation>填充宽度超过了卷积核的一半。</translation>
    </message>
    <message>
        <source>Its input is not computed on the NPU.</source>
        <translation>其输入不是在 NPU 上计算的。</translation>
    </message>
    <message>
        <source>The {type} before it has no output stage to use.</source>
        <translation>它前面的 {type} 没有可用的输出级。</translation>
    </message>
    <message>
        <source>The operator before it already uses a LUT.</source>
        <translation>它前面的算子已经使用了 LUT。</translation>
    </message>
    <message>
        <source>Its input is also needed elsewhere.</source>
        <translation>其他地方也需要其输入。</translation>
    </message>
    <message>
        <source>The operator before it already has an activation.</source>
        <translation>它前面的算子已经有激活函数。</translation>
    </message>
    <message>
        <source>It also changes the scale or the zero point.</source>
        <translation>它还会改变缩放因子或零点。</translation>
    </message>
    <message>
        <source>Its stride, padding or crops are not those of a dilated convolution.</source>
        <translation>其步长、填充或裁剪量与膨胀卷积不符。</translation>
    </message>
    <message>
        <source>Computes at compile time the values and sizes that depend only on constants and static shapes.</source>
        <translation>在编译时计算只依赖于常量和静态形状的值和尺寸。</translation>
    </message>
    <message>
        <source>Make LUTs</source>
        <translation>生成 LUT</translation>
    </message>
    <message>
        <source>Replaces a chain of elementwise operators on one 8-bit tensor by a LUT of its 256 results.</source>
        <translation>把作用于一个 8 位张量的一串逐元素算子替换为含其 256 个结果的 LUT。</translation>
    </message>
    <message>
        <source>Replaces float operators between DEQUANTIZE and QUANTIZE by integer ones, where they only move values or are elementwise functions.</source>
        <translation>如果 DEQUANTIZE 与 QUANTIZE 之间的浮点算子只搬移数值或是逐元素函数，则将其替换为整数算子。</translation>
    </message>
    <message>
        <source>Sink transposes and reshapes</source>
        <translation>下沉转置和变形</translation>
    </message>
    <message>
        <source>Cancel transposes and reshapes</source>
        <translation>抵消转置和变形</translation>
    </message>
    <message>
        <source>Sink concatenations</source>
        <translation>下沉拼接</translation>
    </message>
    <message>
        <source>Takes a softmax or an activation of each part of a concatenation, before the parts are joined.</source>
        <translation>在拼接之前，先对各部分分别计算 softmax 或激活函数。</translation>
    </message>
    <message>
        <source>Drops the channels that are constant, or whose weights are zero in every operator that reads them.</source>
        <translation>删除恒定不变的通道，以及在所有读取它的算子中权重均为零的通道。</translation>
    </message>
    <message>
        <source>Fuses a RELU, RELU6 or other clamp into the output stage of the operator before it.</source>
        <translation>把 RELU、RELU6 或其他限幅融合到前一个算子的输出级。</translation>
    </message>
    <message>
        <source>Fuse LUTs</source>
        <translation>融合 LUT</translation>
    </message>
    <message>
        <source>Fuses a LUT into the output stage of the operator before it, which saves a pass through memory.</source>
        <translation>把 LUT 融合到前一个算子的输出级，省去一遍内存读写。</translation>
    </message>
    <message>
        <source>Its result leaves the NPU, so it must be stored whole.</source>
        <translation>其结果要离开 NPU，因此必须完整存储。</translation>
    </message>
    <message>
        <source>The NPU can only read channels that lie next to each other, in ascending order.</source>
        <translation>NPU 只能读取按升序相邻排列的通道。</translation>
    </message>
    <message>
        <source>The output&apos;s signal-to-noise ratio is {ratio}.</source>
        <translation>输出的信噪比：{ratio}。</translation>
    </message>
    <message>
        <source>The worst output&apos;s signal-to-noise ratio is {ratio}.</source>
        <translation>最差输出的信噪比：{ratio}。</translation>
    </message>
    <message>
        <source>The top class is the float model&apos;s on {same} of {count} samples that calibration did not see.</source>
        <translation>在未参与校准的 {count} 个样本中，有 {same} 个的最佳类别与浮点模型一致。</translation>
    </message>
    <message>
        <source>The top class is the float model&apos;s on {same} of {count} samples.</source>
        <translation>在 {count} 个样本中，有 {same} 个的最佳类别与浮点模型一致。</translation>
    </message>
    <message>
        <source>The noisiest layer is #{index} {type}, at {ratio} on its own.</source>
        <translation>噪声最大的层是 #{index} {type}，其自身信噪比：{ratio}。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>无误差</translation>
    </message>
    <message>
        <source>{number} dB</source>
        <translation>{number} dB</translation>
    </message>
    <message>
        <source>The two models do not give the same outputs.</source>
        <translation>两个模型的输出不相同。</translation>
    </message>
    <message>
        <source>The weights &quot;{name}&quot; are stored in a form that cannot be read.</source>
        <translation>权重“{name}”的存储形式无法读取。</translation>
    </message>
    <message>
        <source>Operators with state or subgraphs are not quantised.</source>
        <translation>带状态或子图的算子不会被量化。</translation>
    </message>
    <message>
        <source>Its weights are only known while the model runs.</source>
        <translation>其权重只有在模型运行时才能确定。</translation>
    </message>
    <message>
        <source>TFLite has an int8 form of it, but no 16-bit one.</source>
        <translation>TFLite 有它的 int8 形式，但没有 16 位形式。</translation>
    </message>
    <message>
        <source>TFLite has no integer form of it.</source>
        <translation>TFLite 没有它的整数形式。</translation>
    </message>
    <message>
        <source>The two models do not take the same inputs.</source>
        <translation>两个模型的输入不相同。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Choose the ranges</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Measure the error</source>
        <translation>测量误差</translation>
    </message>
    <message>
        <source>At least one sample is needed.</source>
        <translation>至少需要一个样本。</translation>
    </message>
    <message>
        <source>Sample {number} holds a value that is not finite.</source>
        <translation>样本 {number} 含有非有限值。</translation>
    </message>
    <message>
        <source>Only the first subgraph is quantised.</source>
        <translation>只量化第一个子图。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; stays in float. {reason}</source>
        <translation>{type}“{name}”保持为浮点。{reason}</translation>
    </message>
    <message>
        <source>{count} {type} operators stay in float, the first being &quot;{name}&quot;. {reason}</source>
        <translation>{count} 个 {type} 算子保持为浮点，第一个是“{name}”。{reason}</translation>
    </message>
    <message>
        <source>Calibration had few samples ({count}), so other inputs may be clipped. Give 100 or more.</source>
        <translation>校准样本较少（{count} 个），其他输入可能被截断。请提供至少 100 个。</translation>
    </message>
    <message>
        <source>The error was measured on the calibration samples, which flatters it.</source>
        <translation>误差是在校准样本上测量的，因此偏乐观。</translation>
    </message>
    <message>
        <source>Output &quot;{name}&quot; is far from the float model&apos;s. Check how the samples are normalised, and look at the noisiest layer.</source>
        <translation>输出“{name}”与浮点模型相差很大。请检查样本的归一化方式，并查看噪声最大的层。</translation>
    </message>
    <message>
        <source>The model is already compiled. Quantise its float source.</source>
        <translation>模型已经编译。请量化其浮点源模型。</translation>
    </message>
    <message>
        <source>The model has no float operators to quantise.</source>
        <translation>模型没有可量化的浮点算子。</translation>
    </message>
    <message>
        <source>Only TFLite models that are not compiled can be compared layer by layer.</source>
        <translation>只有未编译的 TFLite 模型才能逐层比较。</translation>
    </message>
    <message>
        <source>The first model has no float operators.</source>
        <translation>第一个模型没有浮点算子。</translation>
    </message>
    <message>
        <source>The weights of {type} &quot;{name}&quot; are not all finite.</source>
        <translation>{type}“{name}”的权重不全是有限值。</translation>
    </message>
    <message>
        <source>A LUT maps 8 bits to 8 bits.</source>
        <translation>LUT 将 8 位映射到 8 位。</translation>
    </message>
    <message>
        <source>Its LUT has the wrong number of entries.</source>
        <translation>其 LUT 的条目数不正确。</translation>
    </message>
    <message>
        <source>class {index}</source>
        <translation>类别 {index}</translation>
    </message>
    <message>
        <source>A float input has no range to fill.</source>
        <translation>浮点输入没有可填满的范围。</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no normalisation.</source>
        <translation>模型的元数据没有给出归一化方式。</translation>
    </message>
    <message>
        <source>The array is {shape} and the input is {wanted}, so its channels were moved.</source>
        <translation>数组是 {shape}，而输入是 {wanted}，因此已移动其通道。</translation>
    </message>
    <message>
        <source>Real values cannot be converted to the input&apos;s type, {type}.</source>
        <translation>实数值无法转换为输入的类型 {type}。</translation>
    </message>
    <message>
        <source>It holds a value that is not a finite number.</source>
        <translation>它含有不是有限数的值。</translation>
    </message>
    <message>
        <source>{percent}% of the values lie outside the input&apos;s range of {low} to {high}.</source>
        <translation>{percent}% 的值超出了输入的范围 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>The input &quot;{name}&quot; is {shape}, which is not one picture of 1 or 3 channels.</source>
        <translation>输入“{name}”是 {shape}，不是一张 1 通道或 3 通道的图片。</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no normalisation, so &quot;{choice}&quot; is assumed.</source>
        <translation>模型的元数据没有给出归一化方式，因此假定为“{choice}”。</translation>
    </message>
    <message>
        <source>The input &quot;{name}&quot; is {shape}, so the model seems to take features such as MFCCs, and not sound. Give those as a .npy file. If it does take a row of samples, give their rate.</source>
        <translation>输入“{name}”是 {shape}，因此模型似乎接受 MFCC 之类的特征，而不是声音。请以 .npy 文件提供这些特征。如果它确实接受一行采样点，请给出采样率。</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no sample rate, so {rate} Hz is assumed.</source>
        <translation>模型的元数据没有给出采样率，因此假定为 {rate} Hz。</translation>
    </message>
    <message>
        <source>Only the first {time} ms of the sound are used.</source>
        <translation>只使用声音的前 {time} ms。</translation>
    </message>
    <message>
        <source>The sound is padded with silence to {time} ms.</source>
        <translation>声音已用静音补足到 {time} ms。</translation>
    </message>
    <message>
        <source>{cause} Transpose the array to that shape.</source>
        <translation>{cause}请将数组转置为该形状。</translation>
    </message>
    <message>
        <source>The float values were quantised with scale {scale} and zero point {zero}.</source>
        <translation>浮点值已按缩放因子 {scale} 和零点 {zero} 量化。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WAV or .npy file.</source>
        <translation>它不是 PNG、JPEG、WAV 或 .npy 文件。</translation>
    </message>
    <message>
        <source>The folder &quot;{path}&quot; holds no PNG, JPEG, WAV or .npy file.</source>
        <translation>文件夹“{path}”中没有 PNG、JPEG、WAV 或 .npy 文件。</translation>
    </message>
    <message>
        <source>The model needs one file or folder for each of its inputs: {wanted}, not {given}.</source>
        <translation>模型的每个输入都需要一个文件或文件夹：应为 {wanted} 个，而不是 {given} 个。</translation>
    </message>
    <message>
        <source>The picture has {width}x{height} pixels; the limit is {limit} in all.</source>
        <translation>图片有 {width}x{height} 个像素；总数上限为 {limit}。</translation>
    </message>
    <message>
        <source>The picture cannot be decoded: {cause}.</source>
        <translation>无法解码图片：{cause}。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 至 1</translation>
    </message>
    <message>
        <source>-1 to 1</source>
        <translation>-1 至 1</translation>
    </message>
    <message>
        <source>ImageNet</source>
        <translation>ImageNet</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 至 255</translation>
    </message>
    <message>
        <source>The input&apos;s whole range</source>
        <translation>输入的整个范围</translation>
    </message>
    <message>
        <source>From the metadata</source>
        <translation>取自元数据</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>等比加边</translation>
    </message>
    <message>
        <source>The WAV file is damaged, or holds no sound.</source>
        <translation>WAV 文件已损坏，或不含声音。</translation>
    </message>
    <message>
        <source>The WAV file is compressed. Save it as 16-bit PCM.</source>
        <translation>WAV 文件经过压缩。请将其保存为 16 位 PCM。</translation>
    </message>
    <message>
        <source>The Windows program cannot resample sound. Save it at {rate} Hz.</source>
        <translation>Windows 版程序无法对声音重采样。请以 {rate} Hz 保存。</translation>
    </message>
    <message>
        <source>Sound at {from} Hz cannot be resampled to {to} Hz.</source>
        <translation>无法将 {from} Hz 的声音重采样为 {to} Hz。</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; gets no value in this inference.</source>
        <translation>张量“{name}”在本次推理中没有得到值。</translation>
    </message>
    <message>
        <source>The DMA writes bytes {begin} to {end} of the internal RAM, outside the LUT slots.</source>
        <translation>该 DMA 写入内部 RAM 的字节 {begin} 至 {end}，超出了 LUT 槽位。</translation>
    </message>
    <message>
        <source>ACTIVATION gives an index type without a LUT.</source>
        <translation>ACTIVATION 给出了索引类型，却没有 LUT。</translation>
    </message>
    <message>
        <source>a 1x1 max pool with a LUT</source>
        <translation>带 LUT 的 1x1 最大池化</translation>
    </message>
    <message>
        <source>An operation without a LUT has overwritten slot {slot}.</source>
        <translation>某个不带 LUT 的操作覆盖了槽位 {slot}。</translation>
    </message>
    <message>
        <source>This stream has not loaded LUT slot {slot}.</source>
        <translation>此命令流尚未加载 LUT 槽位 {slot}。</translation>
    </message>
    <message>
        <source>A LUT gives a result outside int16.</source>
        <translation>某个 LUT 的结果超出了 int16 的范围。</translation>
    </message>
    <message>
        <source>A LUT&apos;s index lies outside its type.</source>
        <translation>某个 LUT 的索引超出了其类型的范围。</translation>
    </message>
    <message>
        <source>a LUT from 8 bits to 16</source>
        <translation>从 8 位到 16 位的 LUT</translation>
    </message>
    <message>
        <source>limits that narrow a LUT&apos;s index</source>
        <translation>收窄 LUT 索引的限值</translation>
    </message>
    <message>
        <source>The compiled model is incorrect.</source>
        <translation>编译后的模型不正确。</translation>
    </message>
    <message>
        <source>{covered} of {operators} operators were compared: {by_value} by their results, and {identical} on the CPU by their options and constants. {run} of {partitions} NPU subgraphs ran. Signatures run: {entries}.</source>
        <translation>已比较 {operators} 个算子中的 {covered} 个：{by_value} 个按结果比较，CPU 上的 {identical} 个按选项和常量比较。{partitions} 个 NPU 子图中运行了 {run} 个。已运行的签名：{entries}。</translation>
    </message>
    <message>
        <source>Its outputs depend on uninitialised memory.</source>
        <translation>其输出依赖于未初始化的内存。</translation>
    </message>
    <message>
        <source>The time of ExecuTorch&apos;s CPU kernels is not estimated.</source>
        <translation>不估算 ExecuTorch CPU 内核的时间。</translation>
    </message>
    <message>
        <source>One NPU subgraph needs more than 16 MiB of commands, which is all that the NPU takes. Use a smaller batch or a shorter sequence, or pin an operator in its middle to the CPU.</source>
        <translation>某个 NPU 子图需要超过 16 MiB 的命令，而 NPU 最多只接受这么多。请使用更小的批量或更短的序列，或将其中间的某个算子固定到 CPU。</translation>
    </message>
    <message>
        <source>The program has no Ethos-U delegate, so it leaves the NPU idle.</source>
        <translation>该程序没有 Ethos-U 委托，因此 NPU 处于闲置状态。</translation>
    </message>
    <message>
        <source>Quantise the PyTorch model, and lower it with EthosUPartitioner.</source>
        <translation>请量化 PyTorch 模型，并用 EthosUPartitioner 进行转换。</translation>
    </message>
    <message>
        <source>Nothing is delegated to the NPU</source>
        <translation>没有任何内容委托给 NPU</translation>
    </message>
    <message>
        <source>Export the program for Ethos-U</source>
        <translation>为 Ethos-U 导出该程序</translation>
    </message>
    <message>
        <source>One of its tensors is empty.</source>
        <translation>它的某个张量为空。</translation>
    </message>
    <message>
        <source>Its tensors lack an axis or a value that this operator needs.</source>
        <translation>其张量缺少该算子所需的某个轴或数值。</translation>
    </message>
    <message>
        <source>Its stride is not positive.</source>
        <translation>其步长不是正数。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has a tensor without channels.</source>
        <translation>{type}“{name}”有一个没有通道的张量。</translation>
    </message>
    <message>
        <source>{operator} added, giving {shape}</source>
        <translation>已添加 {operator}，输出 {shape}</translation>
    </message>
    <message>
        <source>Make the operator&apos;s parameters constant, usually by exporting the model with fixed input sizes.</source>
        <translation>请将该算子的参数设为常量，通常可用固定的输入尺寸导出模型。</translation>
    </message>
    <message>
        <source>The plane as one row</source>
        <translation>将平面视为一行</translation>
    </message>
    <message>
        <source>Computed again, to save SRAM</source>
        <translation>重新计算以节省 SRAM</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}, but must hold integers.</source>
        <translation>张量“{name}”是 {type}，但它必须包含整数。</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has an unknown fused activation.</source>
        <translation>{type}“{name}”带有未知的融合激活函数。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::AnswerPage</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>No boxes.</source>
        <translation>没有检测框。</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Ran on the reference kernels.</source>
        <translation>已用参考内核运行。</translation>
    </message>
    <message>
        <source>The compiled file ran on the %1 simulator.</source>
        <translation>已编译文件已在 %1 模拟器上运行。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::AnswerPicture</name>
    <message>
        <source>Answer</source>
        <translation>推理结果</translation>
    </message>
    <message>
        <source>The input is no picture, so there is nothing to draw.</source>
        <translation>输入不是图片，因此没有可绘制的内容。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Banner</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::BoardDialog</name>
    <message>
        <source>CPU and limits</source>
        <translation>CPU 与上限</translation>
    </message>
    <message>
        <source>CPU &amp;core</source>
        <translation>CPU 内核(&amp;C)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>&amp;Kernels</source>
        <translation>算子内核(&amp;K)</translation>
    </message>
    <message>
        <source>CPU c&amp;lock in MHz</source>
        <translation>CPU 时钟，MHz(&amp;L)</translation>
    </message>
    <message>
        <source>unknown, so the NPU&apos;s %1</source>
        <translation>未知，按 NPU 的 %1 计</translation>
    </message>
    <message>
        <source>Limit for the whole &amp;arena</source>
        <translation>整个张量区的上限(&amp;A)</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Limit for the &amp;file</source>
        <translation>文件的上限(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save as a board named</source>
        <translation>另存为开发板，名称(&amp;S)</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>不保存</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::BoardParts</name>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>内存模式</translation>
    </message>
    <message>
        <source>CPU runtime</source>
        <translation>CPU 运行时</translation>
    </message>
    <message>
        <source>Flash limit</source>
        <translation>闪存上限</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>CPU, facts and saving…</source>
        <translation>CPU、参数与保存…</translation>
    </message>
    <message>
        <source>What runs the operators that the NPU does not. For a Cortex-A, every operator is judged</source>
        <translation>由什么来运行 NPU 不运行的算子。对于 Cortex-A，会评估每一个算子</translation>
    </message>
    <message>
        <source>Use my own .ini file…</source>
        <translation>使用自己的 .ini 文件…</translation>
    </message>
    <message>
        <source>Use a configuration file</source>
        <translation>使用配置文件</translation>
    </message>
    <message>
        <source>Vela configurations (*.ini)</source>
        <translation>Vela 配置 (*.ini)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Use the built-in systems</source>
        <translation>使用内置系统</translation>
    </message>
    <message>
        <source>.ini</source>
        <translation>.ini</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>Where the systems and memory modes come from</source>
        <translation>系统和内存模式的来源</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Canvas</name>
    <message>
        <source>This subgraph is empty.</source>
        <translation>此子图为空。</translation>
    </message>
    <message>
        <source>Click to collapse this NPU subgraph</source>
        <translation>单击以收起此 NPU 子图</translation>
    </message>
    <message>
        <source>A cascade: these operators run interleaved, in stripes. Click to collapse it</source>
        <translation>级联：这些算子按条带交替运行。单击以收起</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>输入命令中的几个字</translation>
    </message>
    <message>
        <source>Commands that match</source>
        <translation>匹配的命令</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CommandsView</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CompareView</name>
    <message>
        <source>What to compare</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>NPUs</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>另一个模型</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Choose the model to compare with</source>
        <translation>选择要比较的模型</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Comparison</name>
    <message>
        <source>%1 MHz, %2</source>
        <translation>%1 MHz，%2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Double-click to choose it</source>
        <translation>双击即可选用</translation>
    </message>
    <message>
        <source>Assumes</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>On CPU</source>
        <translation>CPU 算子</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>%1 + CPU time</source>
        <translation>%1 + CPU 时间</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>Time (est.)</source>
        <translation>时间（估算）</translation>
    </message>
    <message>
        <source>Smallest NPU that is enough</source>
        <translation>够用的最小 NPU</translation>
    </message>
    <message>
        <source>Of the NPUs that meet every limit, this one has the fewest MACs.</source>
        <translation>在满足所有上限的 NPU 中，它的 MAC 最少。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CurveChart</name>
    <message>
        <source>Time against SRAM</source>
        <translation>时间与 SRAM 的关系</translation>
    </message>
    <message>
        <source>Trying schedules…</source>
        <translation>正在尝试各种调度…</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU.</source>
        <translation>没有任何部分在 NPU 上运行。</translation>
    </message>
    <message>
        <source>in %1 and %2</source>
        <translation>单位：%1 和 %2</translation>
    </message>
    <message>
        <source>%1 of SRAM: about %2. Click to make that the limit.</source>
        <translation>%1 的 SRAM：约 %2。单击可将其设为上限。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Exporter</name>
    <message>
        <source>Wrote %1 (%2)</source>
        <translation>已写入 %1（%2）</translation>
    </message>
    <message>
        <source>Wrote %1 files to %2 (%3)</source>
        <translation>已向 %2 写入 %1 个文件（%3）</translation>
    </message>
    <message>
        <source>Choose a folder for the firmware&apos;s files</source>
        <translation>选择存放固件文件的文件夹</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Save the tensor</source>
        <translation>保存张量</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Copied the command that makes the same file</source>
        <translation>已复制可生成相同文件的命令</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出%1</translation>
    </message>
    <message>
        <source>Save the edited model</source>
        <translation>保存编辑后的模型</translation>
    </message>
    <message>
        <source>TFLite models (*.tflite)</source>
        <translation>TFLite 模型 (*.tflite)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FindingCard</name>
    <message>
        <source>Ctrl+Z undoes it</source>
        <translation>按 Ctrl+Z 可撤销</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Operators of the finding</source>
        <translation>此发现涉及的算子</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FirmwareDialog</name>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Runtime info</source>
        <translation>运行时信息</translation>
    </message>
    <message>
        <source>Export for firmware</source>
        <translation>导出到固件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>What the firmware needs</source>
        <translation>固件的需求</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>from the file&apos;s name</source>
        <translation>取自文件名</translation>
    </message>
    <message>
        <source>The start of the C files&apos; names, symbols and macros</source>
        <translation>C 文件的文件名、符号和宏的前缀</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>段</translation>
    </message>
    <message>
        <source>The linker section of the model&apos;s array</source>
        <translation>模型数组所在的链接器段</translation>
    </message>
    <message>
        <source>One input with its expected output, to run on the board</source>
        <translation>一组输入及其预期输出，可在开发板上运行</translation>
    </message>
    <message>
        <source>The constraint report, the debug database and the table of layers</source>
        <translation>约束报告、调试数据库和层表</translation>
    </message>
    <message>
        <source>TFLite&apos;s runtime details, and node data for Model Explorer</source>
        <translation>TFLite 的运行时详情，以及 Model Explorer 的节点数据</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>The telltale-cli line that makes the same files</source>
        <translation>可生成相同文件的 telltale-cli 命令行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Making the files…</source>
        <translation>正在生成文件…</translation>
    </message>
    <message>
        <source>on the input from Run</source>
        <translation>使用“运行”中的输入</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FormDialog</name>
    <message>
        <source>Complaint</source>
        <translation>错误提示</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::GraphPane</name>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n 个算子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>telltale::desktop::GraphView</name>
    <message>
        <source>Slowest layers</source>
        <translation>最慢的层</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Graphs</name>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>What the colours of both graphs mean</source>
        <translation>两幅图中颜色的含义</translation>
    </message>
    <message>
        <source>By placement</source>
        <translation>按运行位置</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>By memory</source>
        <translation>按内存</translation>
    </message>
    <message>
        <source>By MACs</source>
        <translation>按 MAC 数</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Collapse into blocks</source>
        <translation>收起为块</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Source graph</source>
        <translation>源图</translation>
    </message>
    <message>
        <source>Optimised graph</source>
        <translation>优化后的图</translation>
    </message>
    <message>
        <source>Give this graph the whole width</source>
        <translation>让此图占满整个宽度</translation>
    </message>
    <message>
        <source>By error</source>
        <translation>按误差</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Compiled file</source>
        <translation>已编译文件</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>优化后</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Gutter</name>
    <message>
        <source>Ribbons</source>
        <translation>连接带</translation>
    </message>
    <message>
        <source>A ribbon joins source operators to what they became. One that ends in nothing was folded away.</source>
        <translation>连接带把源算子与它们变成的算子连在一起。末端为空表示已被折叠掉。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>The debug database names no source operator for it.</source>
        <translation>调试数据库没有给出它的源算子。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n 个算子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 次 MAC</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Layer #%1 of the compiled file</source>
        <translation>已编译文件的层 #%1</translation>
    </message>
    <message>
        <source>Source operator #%1 · UID %2</source>
        <translation>源算子 #%1 · UID %2</translation>
    </message>
    <message>
        <source>Layer of the compiled file</source>
        <translation>已编译文件的层</translation>
    </message>
    <message>
        <source>Optimised operator · UID %1</source>
        <translation>优化后的算子 · UID %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Counterparts</source>
        <translation>对应算子</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>History</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>Rules for this operator</source>
        <translation>此算子的规则</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>It runs on the NPU.</source>
        <translation>它在 NPU 上运行。</translation>
    </message>
    <message>
        <source>The compiler that made this file left it on the CPU.</source>
        <translation>生成此文件的编译器把它留在了 CPU 上。</translation>
    </message>
    <message>
        <source>No command is recorded for it: it was fused into another, or needs none.</source>
        <translation>没有它的命令记录：它已融合到其他算子中，或不需要命令。</translation>
    </message>
    <message>
        <source>It was folded away, and costs nothing at run time.</source>
        <translation>它已被折叠掉，运行时没有开销。</translation>
    </message>
    <message>
        <source>Unpin it</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin it to the CPU</source>
        <translation>固定到 CPU</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>The CPU&apos;s operators split the model into %1 NPU subgraphs.</source>
        <translation>CPU 算子把模型分成了 %1 个 NPU 子图。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LayerChart</name>
    <message>
        <source>Layer chart</source>
        <translation>各层图表</translation>
    </message>
    <message>
        <source>No layer has multiply-accumulates.</source>
        <translation>没有哪一层含有乘加运算。</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU.</source>
        <translation>没有任何部分在 NPU 上运行。</translation>
    </message>
    <message>
        <source>No layer on the NPU has any.</source>
        <translation>NPU 上的各层都没有此项。</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>合计 %1</translation>
    </message>
    <message>
        <source>Axis in %1</source>
        <translation>坐标轴单位：%1</translation>
    </message>
    <message>
        <source>Maximum of every %1 layers</source>
        <translation>每 %1 层取最大值</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LayersView</name>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By pattern</source>
        <translation>按模式</translation>
    </message>
    <message>
        <source>Quantisation error</source>
        <translation>量化误差</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Time per layer</source>
        <translation>各层时间</translation>
    </message>
    <message>
        <source>MACs per layer</source>
        <translation>各层 MAC 数</translation>
    </message>
    <message>
        <source>SRAM per layer</source>
        <translation>各层 SRAM</translation>
    </message>
    <message>
        <source>SRAM traffic</source>
        <translation>SRAM 流量</translation>
    </message>
    <message>
        <source>Flash and DRAM traffic</source>
        <translation>闪存和 DRAM 流量</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LimitField</name>
    <message>
        <source>Flash limit</source>
        <translation>闪存上限</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>The most flash that the compiled file may take, such as 2M</source>
        <translation>编译后的文件最多可占用的闪存，如 2M</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write a number of bytes, or a size such as 384K or 2M.</source>
        <translation>“%1”不是有效的大小。请输入字节数，或 384K、2M 这样的大小。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write one such as 20 ms or 1.5 s.</source>
        <translation>“%1”不是有效的时间。请输入 20 ms 或 1.5 s 这样的值。</translation>
    </message>
    <message>
        <source>The most time that an inference may take, such as 20 ms. Compare marks the smallest NPU that meets it</source>
        <translation>一次推理允许的最长时间，例如 20 ms。“比较”会标出满足它的最小 NPU</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Log</name>
    <message>
        <source>Opened %1 (%2)</source>
        <translation>已打开 %1（%2）</translation>
    </message>
    <message>
        <source>Compiled for %1, %2, %3 in %4</source>
        <translation>已为 %1、%2、%3 编译，用时 %4</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>还没有任何记录。</translation>
    </message>
    <message>
        <source>Passes that changed the graph: %1</source>
        <translation>改变了图的编译遍：%1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Copied the table as CSV</source>
        <translation>已将表格复制为 CSV</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Choose the debug database</source>
        <translation>选择调试数据库</translation>
    </message>
    <message>
        <source>Debug databases (*.xml)</source>
        <translation>调试数据库 (*.xml)</translation>
    </message>
    <message>
        <source>Choose the source model</source>
        <translation>选择源模型</translation>
    </message>
    <message>
        <source>Choose the compiled model</source>
        <translation>选择编译后的模型</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>There is no command or operator at &quot;%1&quot;.</source>
        <translation>“%1”处没有命令或算子。</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>保存目标</translation>
    </message>
    <message>
        <source>A name for this target, SRAM limit and goal:</source>
        <translation>为此目标、SRAM 上限和优化方向命名：</translation>
    </message>
    <message>
        <source>The preferences could not be read, so the defaults are in use. Your file is kept as %1.</source>
        <translation>无法读取首选项，因此正在使用默认值。您的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>Cut it first</source>
        <translation>先裁剪</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>打开下一个</translation>
    </message>
    <message>
        <source>Choose one file for each input, named in their order</source>
        <translation>为每个输入选择一个文件，文件名按输入顺序排列</translation>
    </message>
    <message>
        <source>An offset (0x49c0, or 2:0x49c0 in NPU subgraph 2), an index (#12) or a UID (uid:503):</source>
        <translation>偏移（0x49c0，NPU 子图 2 中则为 2:0x49c0）、索引（#12）或 UID（uid:503）：</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MemoryMap</name>
    <message>
        <source>Memory map</source>
        <translation>内存映射图</translation>
    </message>
    <message>
        <source>Arena in %1: %2</source>
        <translation>%1 中的张量区：%2</translation>
    </message>
    <message>
        <source>Cache in %1: %2</source>
        <translation>%1 中的缓存：%2</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>No memory is planned for this model.</source>
        <translation>没有为此模型规划内存。</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1：%2，位于 %3</translation>
    </message>
    <message>
        <source>Scratch buffers of the CPU&apos;s kernels: %1</source>
        <translation>CPU 内核的暂存缓冲区：%1</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s own data: %1</source>
        <translation>TFLite Micro 自身的数据：%1</translation>
    </message>
    <message>
        <source>Layers in running order, as the commands&apos; addresses show them</source>
        <translation>按运行顺序排列的层，依据命令中的地址</translation>
    </message>
    <message>
        <source>Operators in running order</source>
        <translation>按运行顺序排列的算子</translation>
    </message>
    <message>
        <source>Kept by TFLite Micro for the cache&apos;s tensor: %1</source>
        <translation>TFLite Micro 为缓存张量保留：%1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MemoryView</name>
    <message>
        <source>Live buffers</source>
        <translation>存活的缓冲区</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Put the cursor back on the peak</source>
        <translation>将光标移回峰值处</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>The wheel zooms across, and with Ctrl upwards.</source>
        <translation>滚轮横向缩放，按住 Ctrl 则纵向缩放。</translation>
    </message>
    <message>
        <source>Time against SRAM</source>
        <translation>时间与 SRAM 的关系</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>内存映射图</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>峰值时存活</translation>
    </message>
    <message>
        <source>No buffer is live here.</source>
        <translation>此处没有存活的缓冲区。</translation>
    </message>
    <message>
        <source>Live at the peak, %1</source>
        <translation>峰值时存活，%1</translation>
    </message>
    <message>
        <source>Live at %1</source>
        <translation>在 %1 处存活</translation>
    </message>
    <message>
        <source>Buffer of</source>
        <translation>缓冲区所属</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Overview</name>
    <message>
        <source>Time by operator type</source>
        <translation>各类算子的时间</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Compiling alternatives, to estimate what they gain…</source>
        <translation>正在编译备选方案以估算其收益…</translation>
    </message>
    <message>
        <source>Nothing to report: no limit is missed, and nothing dominates the time.</source>
        <translation>没有需要报告的内容：没有超出任何上限，也没有哪一项占去大部分时间。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::PassesView</name>
    <message>
        <source>Run this pass</source>
        <translation>运行此编译遍</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>What the stage does</source>
        <translation>此阶段的作用</translation>
    </message>
    <message>
        <source>What the pass is worth</source>
        <translation>此编译遍的收益</translation>
    </message>
    <message>
        <source>Compiling without it…</source>
        <translation>正在关闭它并编译…</translation>
    </message>
    <message>
        <source>Estimated effect of this pass: %1.</source>
        <translation>此编译遍的估算效果：%1。</translation>
    </message>
    <message>
        <source>With this pass the other way, the compile fails: %1</source>
        <translation>切换此编译遍的开关后，编译会失败：%1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Pipeline</name>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Declined for %1</source>
        <translation>未应用于 %1</translation>
    </message>
    <message>
        <source>This pass is turned off.</source>
        <translation>此编译遍已关闭。</translation>
    </message>
    <message>
        <source>The graph is as the file has it.</source>
        <translation>图与文件中的一致。</translation>
    </message>
    <message>
        <source>This stage found nothing to do.</source>
        <translation>此阶段没有需要处理的内容。</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>所做的工作</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::PreparationFields</name>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>缩放方式</translation>
    </message>
    <message>
        <source>What a picture&apos;s pixels of 0 to 255 become</source>
        <translation>图片中 0 至 255 的像素值转换成什么</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>How a picture of other proportions fills the input</source>
        <translation>宽高比不同的图片如何填入输入</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::RecipeChart</name>
    <message>
        <source>Recipe</source>
        <translation>实现步骤</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::RunView</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Operators of the run</source>
        <translation>本次运行的算子</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>A file with a class&apos;s name on each line, if the model packs none</source>
        <translation>每行一个类别名称的文件，用于模型未自带标签的情况</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>选择标签</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Choose what to run the model on</source>
        <translation>选择运行模型所用的输入</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>选择样本文件夹</translation>
    </message>
    <message>
        <source>Drop a PNG, JPEG, WAV or .npy file here, or a folder of them, to see what the compiled model makes of it.</source>
        <translation>将 PNG、JPEG、WAV 或 .npy 文件（或存放它们的文件夹）拖放到此处，查看编译后的模型给出的结果。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Sidebar</name>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: op:conv, on:cpu, #12</source>
        <translation>搜索：op:conv、on:cpu、#12</translation>
    </message>
    <message>
        <source>Words of a type or name, and the filters op:, on:, rule:, uid: and #index</source>
        <translation>类型或名称中的词，以及筛选条件 op:、on:、rule:、uid: 和 #索引</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>发现 (%1)</translation>
    </message>
    <message>
        <source>Found (%1)</source>
        <translation>匹配项 (%1)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StageDetail</name>
    <message>
        <source>What the stage made</source>
        <translation>此阶段的产出</translation>
    </message>
    <message>
        <source>Graph before the pass</source>
        <translation>编译遍之前的图</translation>
    </message>
    <message>
        <source>Graph after the pass</source>
        <translation>编译遍之后的图</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Figures of the stage</source>
        <translation>此阶段的数据</translation>
    </message>
    <message>
        <source>Commands of the operator</source>
        <translation>该算子的命令</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>No operator takes part in this stage.</source>
        <translation>没有算子参与此阶段。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message numerus="yes">
        <source>%1 weights, %2 bits each once encoded, in %n slice(s)</source>
        <translation>
            <numerusform>%1 个权重，编码后每个 %2 位，共 %n 个分片</numerusform>
        </translation>
    </message>
    <message>
        <source>Its rolling buffers are %1 smaller than their feature maps</source>
        <translation>其滚动缓冲区比对应的特征图小 %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StartScreen</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>See how your model runs on Arm Ethos-U</source>
        <translation>看看您的模型在 Arm Ethos-U 上如何运行</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Your models never leave this computer.</source>
        <translation>您的模型绝不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>TensorFlow Lite (.tflite) or TOSA (.tosa), or a compiled .tflite or .npz</source>
        <translation>TensorFlow Lite (.tflite) 或 TOSA (.tosa)，或已编译的 .tflite、.npz</translation>
    </message>
    <message>
        <source>Choose your board above, and drop a model anywhere on this window</source>
        <translation>请在上方选择开发板，并将模型拖放到此窗口的任意位置</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StatusBar</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Compiled in %1</source>
        <translation>编译用时 %1</translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation>正在编辑…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TablePanel</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Copy CSV</source>
        <translation>复制 CSV</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TargetChooser</name>
    <message>
        <source>SRAM limit</source>
        <translation>SRAM 上限</translation>
    </message>
    <message>
        <source>The most SRAM that the model may use, such as 384K or 2M</source>
        <translation>模型最多可使用的 SRAM，如 384K 或 2M</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>The fastest schedule within the limit, or the one that needs least SRAM</source>
        <translation>上限之内最快的调度，或所需 SRAM 最少的调度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write a number of bytes, or a size such as 384K or 2M.</source>
        <translation>“%1”不是有效的大小。请输入字节数，或 384K、2M 这样的大小。</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>不选开发板</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Parts of the board</source>
        <translation>开发板的组成</translation>
    </message>
    <message>
        <source>The accelerator, system, memory mode, CPU and limits (Ctrl+T)</source>
        <translation>加速器、系统、内存模式、CPU 和上限 (Ctrl+T)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TensorPage</name>
    <message>
        <source>Tensor values</source>
        <translation>张量值</translation>
    </message>
    <message>
        <source>Histogram from %1 to %2</source>
        <translation>从 %1 到 %2 的直方图</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>值：</translation>
    </message>
    <message>
        <source>Channels 0 to %1</source>
        <translation>通道 0 至 %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>%1 of the bandwidth</source>
        <translation>带宽的 %1</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，自 %2 起</translation>
    </message>
    <message>
        <source>It holds up %1</source>
        <translation>它阻塞了 %1</translation>
    </message>
    <message>
        <source>The MAC array works for %1 of it</source>
        <translation>其中 %1 的时间 MAC 阵列在工作</translation>
    </message>
    <message>
        <source>Nothing in this model takes time that can be estimated.</source>
        <translation>此模型中没有可估算耗时的部分。</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TimelineView</name>
    <message>
        <source>Fit all</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Export for Perfetto…</source>
        <translation>导出到 Perfetto…</translation>
    </message>
    <message>
        <source>Height shows how busy the MAC array or a memory is, and each track&apos;s name has its share of the whole time. A pale operation keeps the MAC array waiting: point at it for the cause. The wheel zooms, and F fits the selection.</source>
        <translation>高度表示 MAC 阵列或存储器的繁忙程度，每条轨道的名称旁标有其占总时间的比例。浅色的操作会让 MAC 阵列等待：将指针移到其上可查看原因。滚轮用于缩放，按 F 可缩放到所选内容。</translation>
    </message>
    <message>
        <source>One inference, estimated: %1</source>
        <translation>一次推理（估算）：%1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TypeShares</name>
    <message>
        <source>Time by operator type</source>
        <translation>各类算子的时间</translation>
    </message>
    <message>
        <source>Click a type to list its operators</source>
        <translation>单击某个类型可列出其算子</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::VerdictBar</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::VerifyPage</name>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Verify on seeded inputs</source>
        <translation>用伪随机输入验证</translation>
    </message>
    <message>
        <source>First difference:</source>
        <translation>第一处差异：</translation>
    </message>
    <message>
        <source>No kernel, so not compared:</source>
        <translation>没有内核，未比较：</translation>
    </message>
    <message>
        <source>Rules broken</source>
        <translation>违反的规则</translation>
    </message>
    <message>
        <source>Features that no stream known to work has used</source>
        <translation>已知可用的命令流都未用过的特性</translation>
    </message>
    <message>
        <source>Nothing is compiled while the model is judged without the NPU.</source>
        <translation>按无 NPU 评估模型时不会进行编译。</translation>
    </message>
    <message>
        <source>After every compile, Telltale runs the bytes that Export writes on its simulator, runs the source model on reference kernels, and compares the results. Nothing runs on hardware.</source>
        <translation>每次编译后，Telltale 都会在模拟器上运行“导出”所写出的字节，用参考内核运行源模型，并比较两者的结果。不会在硬件上运行任何内容。</translation>
    </message>
    <message>
        <source>Verify on your own inputs…</source>
        <translation>用自己的输入验证…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Workspace</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Rules that operators fail</source>
        <translation>算子未满足的规则</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Since the program started</source>
        <translation>自程序启动以来</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>编译遍</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
</context>
</TS>
