<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>core</name>
    <message>
        <source>Cannot write %1: it is a folder or a device. Name a file.</source>
        <translation>无法写入 %1：它是文件夹或设备。请指定一个文件。</translation>
    </message>
    <message>
        <source>There is no input.</source>
        <translation>没有输入。</translation>
    </message>
    <message>
        <source>A batch takes at most %1 inputs. Split it.</source>
        <translation>一次批处理最多接受 %1 个输入。请分批运行。</translation>
    </message>
    <message>
        <source>%1 inputs cannot all go to %2. Put {name} in it, or gather the rows of measure in a .csv.</source>
        <translation>%1 个输入不能都写入 %2。请在名称中加入 {name}，或将 measure 的各行汇总到一个 .csv 文件中。</translation>
    </message>
    <message>
        <source>%1 is given twice, and would be counted twice. Remove one.</source>
        <translation>%1 出现了两次，会被重复统计。请移除一个。</translation>
    </message>
    <message>
        <source>%1 and %2 would both be saved as %3. Rename one, or run them into different folders.</source>
        <translation>%1 和 %2 都将保存为 %3。请重命名其中一个，或将它们输出到不同的文件夹。</translation>
    </message>
    <message>
        <source>The result of %1 would replace the input %2. Save to another folder or name.</source>
        <translation>%1 的结果会覆盖输入 %2。请保存到其他文件夹或改用其他名称。</translation>
    </message>
    <message>
        <source>%1 exists already. Skip what is finished with --resume, or replace it with --overwrite.</source>
        <translation>%1 已存在。请用 --resume 跳过已完成的部分，或用 --overwrite 覆盖。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The name of %1 would make numbered files. Rename it.</source>
        <translation>%1 的名称会生成带编号的文件。请重命名。</translation>
    </message>
    <message>
        <source>%1 has been begun. Finish it with --resume, or begin anew with --overwrite.</source>
        <translation>%1 已开始处理。请用 --resume 继续完成，或用 --overwrite 重新开始。</translation>
    </message>
    <message>
        <source>%1 is no result of this graph. To replace it, add --overwrite.</source>
        <translation>%1 不是此处理图的结果。如需覆盖，请加上 --overwrite。</translation>
    </message>
    <message>
        <source>%1 would lose the rows of %2. Resume with all of its inputs, or add --overwrite.</source>
        <translation>%1 将丢失 %2 的行。请带上其全部输入继续运行，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Inverted grey</source>
        <translation>反转灰度</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
    <message>
        <source>There is no colour map “%1”. %2</source>
        <translation>没有名为“%1”的颜色映射。%2</translation>
    </message>
    <message>
        <source>%1 is not open yet.</source>
        <translation>%1 尚未打开。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes %3, or auto.</source>
        <translation>%1 不能为“%2”。可取的值：%3，或 auto。</translation>
    </message>
    <message>
        <source>a length above 0, with a decimal point and its unit, such as 0.25um</source>
        <translation>大于 0 的长度，以“.”作小数点并带单位，如 0.25um</translation>
    </message>
    <message>
        <source>a unit of length, such as nm, um or mm</source>
        <translation>长度单位，如 nm、um 或 mm</translation>
    </message>
    <message>
        <source>a time above 0, such as 2s or 40ms</source>
        <translation>大于 0 的时间，如 2s 或 40ms</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>1 到 %1 的整数</translation>
    </message>
    <message>
        <source>the letters x, y, z, c and t in some order, such as xytcz where z is time</source>
        <translation>字母 x、y、z、c 和 t 的某种排列，如 z 实为时间时写作 xytcz</translation>
    </message>
    <message>
        <source>The input has no setting “%1”. %2</source>
        <translation>输入没有“%1”这项设置。%2</translation>
    </message>
    <message>
        <source>The graph takes the planes in sets of %1, as channels or time points, which does not suit an image of %2. Change or withdraw that correction.</source>
        <translation>处理图将每 %1 个平面分为一组，作为通道或时间点，这不适用于 %2 的图像。请更改或撤回该校正。</translation>
    </message>
    <message>
        <source>The corrected axes make %1 channels, and the limit is %2.</source>
        <translation>校正后的轴产生 %1 个通道，而上限为 %2。</translation>
    </message>
    <message>
        <source>%1 was saved by Reticle, and the graph corrects its axes all the same. Withdraw the correction if they are right.</source>
        <translation>%1 由 Reticle 保存，但处理图仍会校正它的轴。如果轴本来正确，请撤回该校正。</translation>
    </message>
    <message>
        <source>The spacing that %1 states has no unit, so it is dropped beside the corrected one. Give its unit too.</source>
        <translation>%1 标明的间距没有单位，无法与校正后的间距并用，已被舍弃。请同时给出其单位。</translation>
    </message>
    <message>
        <source>%1 states a spacing of %2 %3 along %4, which the graph corrects to %5 %6.</source>
        <translation>%1 标明沿 %4 的间距为 %2 %3，处理图将其校正为 %5 %6。</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>Internal error; please report it: %1</source>
        <translation>内部错误，请向我们报告：%1</translation>
    </message>
    <message>
        <source>It needs a pass over the whole image first.</source>
        <translation>需要先遍历整幅图像。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 Reticle goes on with the CPU.</source>
        <translation>%1 Reticle 将改用 CPU 继续。</translation>
    </message>
    <message>
        <source>The GPU has run out of memory.</source>
        <translation>GPU 显存不足。</translation>
    </message>
    <message>
        <source>It is more than %1 times as high as wide. Zoom in on a part of it.</source>
        <translation>其高度超过宽度的 %1 倍。请放大到其中一部分。</translation>
    </message>
    <message>
        <source>None of its image is in view.</source>
        <translation>其图像完全不在视图内。</translation>
    </message>
    <message>
        <source>Panel %1: %2</source>
        <translation>子图 %1：%2</translation>
    </message>
    <message>
        <source>A figure can have at most %1 million pixels. Lower its width or its dpi.</source>
        <translation>插图最多可有 %1 百万像素。请减小其宽度或 dpi。</translation>
    </message>
    <message>
        <source>%1 has no series “%2”. It holds %3.</source>
        <translation>%1 没有序列“%2”。它包含 %3。</translation>
    </message>
    <message>
        <source>%1 has several series named “%2”. Give a number: %3.</source>
        <translation>%1 有多个名为“%2”的序列。请指定编号：%3。</translation>
    </message>
    <message>
        <source>The filter %1 has no parameters.</source>
        <translation>滤波器 %1 没有参数。</translation>
    </message>
    <message>
        <source>The filter %1 has no parameter “%2”. %3</source>
        <translation>滤波器 %1 没有参数“%2”。%3</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>%1 goes with %2=%3, and only with that.</source>
        <translation>%1 须且只能与 %2=%3 一起使用。</translation>
    </message>
    <message>
        <source>There is no filter “%1”. %2</source>
        <translation>没有名为“%1”的滤波器。%2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1 is no result of this graph on %2. To replace such files, add --overwrite.</source>
        <translation>%1 不是此处理图处理 %2 的结果。如需覆盖此类文件，请加上 --overwrite。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged. Remove it, and resume.</source>
        <translation>%1 已损坏。请将其删除后继续运行。</translation>
    </message>
    <message>
        <source>There is no node “%1”: the graph is empty.</source>
        <translation>没有名为“%1”的节点：处理图为空。</translation>
    </message>
    <message>
        <source>There is no node “%1”. %2</source>
        <translation>没有名为“%1”的节点。%2</translation>
    </message>
    <message>
        <source>A graph can have at most %1 nodes.</source>
        <translation>处理图最多可有 %1 个节点。</translation>
    </message>
    <message>
        <source>Wire the earlier inputs of %1 first.</source>
        <translation>请先连接 %1 排在前面的输入。</translation>
    </message>
    <message>
        <source>%1 would depend on its own output. A graph cannot have loops.</source>
        <translation>%1 将依赖于自身的输出。处理图中不能有环路。</translation>
    </message>
    <message>
        <source>The name “%1” is empty or taken.</source>
        <translation>名称“%1”为空或已被占用。</translation>
    </message>
    <message>
        <source>The filter %1 takes %2 inputs, not %3.</source>
        <translation>滤波器 %1 接受 %2 个输入，而不是 %3 个。</translation>
    </message>
    <message>
        <source>Only a camera has key frames, and at most %1.</source>
        <translation>只有相机才有关键帧，且最多 %1 个。</translation>
    </message>
    <message>
        <source>A display&apos;s gamma must be above 0, and its range must ascend.</source>
        <translation>显示的伽马值必须大于 0，且范围必须从小到大。</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>The output “%1” is no node.</source>
        <translation>输出“%1”不是节点。</translation>
    </message>
    <message>
        <source>This image carries no graph; those that Reticle saves do.</source>
        <translation>此图像不带处理图；由 Reticle 保存的图像才带有。</translation>
    </message>
    <message>
        <source>Cannot use the graph %1. %2</source>
        <translation>无法使用处理图 %1。%2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 bytes.</source>
        <translation>其大小超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>It is saved as UTF-16. Save it as UTF-8.</source>
        <translation>它以 UTF-16 编码保存。请改存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>其嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The key %1 stands twice in one object. Remove one.</source>
        <translation>键 %1 在同一对象中出现了两次。请移除一个。</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>某个对象的键超过 %1 个。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>它不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>It is another kind of file: this kind begins with &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>它是其他类型的文件：所需类型的文件以 &quot;format&quot;: &quot;%1&quot; 开头。</translation>
    </message>
    <message>
        <source>It has version %1 of the format, and this Reticle reads %2. Update Reticle.</source>
        <translation>其格式版本为 %1，而此 Reticle 读取的版本为 %2。请更新 Reticle。</translation>
    </message>
    <message>
        <source>An object in { } was expected, but there is: %1</source>
        <translation>此处应为用 { } 括起的对象，实际却是：%1</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. %2</source>
        <translation>未知的键“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>“%1”不能为 %2。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>“%1”必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>尺寸不同：%1 与 %2。</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 pixels with %4 channels and %5 time points</source>
        <translation>%1 × %2 × %3 像素、%4 个通道、%5 个时间点</translation>
    </message>
    <message>
        <source>An image of %1 is empty.</source>
        <translation>%1 的图像为空。</translation>
    </message>
    <message>
        <source>An image of %1 is past the limits of %2 along an axis, %3 channels and %4.</source>
        <translation>%1 的图像超出了上限（每轴 %2、%3 个通道、总大小 %4）。</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds more than %2 files. Name a smaller folder.</source>
        <translation>无法打开 %1：其中的文件超过 %2 个。请指定较小的文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file&apos;s permissions and its disk.</source>
        <translation>无法读取 %1：%2。请检查文件的权限及其所在磁盘。</translation>
    </message>
    <message>
        <source>This kind of movie moves a camera, and %1 is none. End the graph with raycast.</source>
        <translation>此类视频需要移动相机，而 %1 不是相机。请以 raycast 作为处理图的最后一个节点。</translation>
    </message>
    <message>
        <source>This kind of movie has a frame for each plane or time point of %1, so their number cannot be chosen. Crop or resample it.</source>
        <translation>此类视频中，%1 的每个平面或时间点各占一帧，因此无法指定帧数。请对其裁剪或重采样。</translation>
    </message>
    <message>
        <source>%1 has fewer than two key frames. Add them in the window, or as its “key_frames” in the graph.</source>
        <translation>%1 的关键帧少于两个。请在窗口中添加，或写入处理图中该节点的“key_frames”。</translation>
    </message>
    <message>
        <source>A movie of slices needs a stack of planes, and %1 is none.</source>
        <translation>切片视频需要平面堆栈，而 %1 不是堆栈。</translation>
    </message>
    <message>
        <source>A movie through time needs a series, and %1 has one time point.</source>
        <translation>时间视频需要时间序列，而 %1 只有一个时间点。</translation>
    </message>
    <message>
        <source>What is the same in all key frames follows the node, whose own values were taken for: %1.</source>
        <translation>在所有关键帧中都相同的参数以节点为准，以下参数采用了节点自身的值：%1。</translation>
    </message>
    <message>
        <source>A movie can have at most %1 frames, not %2.</source>
        <translation>视频最多可有 %1 帧，不能为 %2 帧。</translation>
    </message>
    <message>
        <source>%1 holds %2 series, and number %3 was opened. Choose with series: %4.</source>
        <translation>%1 包含 %2 个序列，已打开 %3 号序列。可用 series 选择：%4。</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full. Make room, or choose another disk.</source>
        <translation>无法写入 %1：磁盘已满。请腾出空间，或选择其他磁盘。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another place.</source>
        <translation>无法写入 %1：%2。请选择其他位置。</translation>
    </message>
    <message>
        <source>%1 is in %2, but the image has no calibrated spacing along %3. Give it in pixels.</source>
        <translation>%1 以 %2 为单位，但图像沿 %3 没有已标定的间距。请以像素为单位给出。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes %3.</source>
        <translation>%1 不能为“%2”。可取的值：%3。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a decimal point</source>
        <translation>%1 到 %2 的数，以“.”作小数点</translation>
    </message>
    <message>
        <source>%1 to %2 pixels, or a length such as 0.5um</source>
        <translation>%1 到 %2 像素，或如 0.5um 的长度</translation>
    </message>
    <message>
        <source>UTF-8 text of up to %1</source>
        <translation>不超过 %1 的 UTF-8 文本</translation>
    </message>
    <message>
        <source>points “position opacity; …”, each from 0 to 1, positions ascending</source>
        <translation>形如“位置 不透明度; …”的点，各值在 0 到 1 之间，位置递增</translation>
    </message>
    <message>
        <source>points “position red green blue; …”, each from 0 to 1, positions ascending</source>
        <translation>形如“位置 红 绿 蓝; …”的点，各值在 0 到 1 之间，位置递增</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>%1, or auto</source>
        <translation>%1，或 auto</translation>
    </message>
    <message>
        <source>%1 gets the labels. For the table of %2, name a .csv file.</source>
        <translation>写入 %1 的是标签。如需 %2 的表格，请指定 .csv 文件。</translation>
    </message>
    <message>
        <source>A figure can have at most %1 panels.</source>
        <translation>插图最多可有 %1 个子图。</translation>
    </message>
    <message>
        <source>Cannot open the project %1. %2</source>
        <translation>无法打开项目 %1。%2</translation>
    </message>
    <message>
        <source>%1 is not saved, since it could not be opened again. %2</source>
        <translation>未保存 %1，因为保存后将无法再次打开。%2</translation>
    </message>
    <message>
        <source>A graph can have at most %1 regions.</source>
        <translation>处理图最多可有 %1 个区域。</translation>
    </message>
    <message>
        <source>A region cannot be called “%1”. It needs a name of its own, with no semicolon.</source>
        <translation>区域不能命名为“%1”。名称必须唯一，且不含分号。</translation>
    </message>
    <message>
        <source>“%1” is a line, which holds no pixels.</source>
        <translation>“%1”是线段，不包含像素。</translation>
    </message>
    <message>
        <source>There is no region. Draw one, or give a shape such as “rectangle 10 10 50 30”.</source>
        <translation>没有区域。请绘制一个，或给出形状，如“rectangle 10 10 50 30”。</translation>
    </message>
    <message>
        <source>A line can be at most %1 pixels long.</source>
        <translation>线段最长为 %1 像素。</translation>
    </message>
    <message>
        <source>%1 would hold a table, and %2 makes an image. End the graph with measure.</source>
        <translation>%1 用于保存表格，而 %2 生成的是图像。请以 measure 作为处理图的最后一个节点。</translation>
    </message>
    <message>
        <source>The device cannot be “%1”. It takes auto, cpu, cuda, or GPUs by number: cuda:0 or cuda:0,1.</source>
        <translation>设备不能为“%1”。可取 auto、cpu、cuda，或按编号指定 GPU：cuda:0 或 cuda:0,1。</translation>
    </message>
    <message>
        <source>The computer has no room for %1 more.</source>
        <translation>计算机无法再分配 %1 内存。</translation>
    </message>
    <message>
        <source>“%1” is no amount of memory. Write it like 256M or 4G.</source>
        <translation>“%1”不是有效的内存大小。请写成 256M 或 4G 的形式。</translation>
    </message>
    <message>
        <source>%1 has no current rows of %2, and nothing says what made it. To replace it, add --overwrite.</source>
        <translation>%1 没有 %2 的最新数据行，且无法得知它是如何生成的。要替换它，请添加 --overwrite。</translation>
    </message>
    <message>
        <source>%1 is older than %2, and nothing says what made it. To replace such files, add --overwrite.</source>
        <translation>%1 比 %2 旧，且无法得知它是如何生成的。要替换此类文件，请添加 --overwrite。</translation>
    </message>
    <message>
        <source>The graph comes from a result whose image was corrected (%1). Other images are not.</source>
        <translation>该处理图来自一个图像经过校正的结果（%1）。其他图像不会被校正。</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds more than this image, or other files depend on it, and that would be lost. Choose another name.</source>
        <translation>无法写入 %1：它包含的内容不止这幅图像，或有其他文件依赖于它，这些内容将会丢失。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is a result of these filters, and goes through them a second time.</source>
        <translation>%1 已是这些滤镜的结果，将再次经过它们。</translation>
    </message>
    <message>
        <source>There is no recipe “%1”. %2</source>
        <translation>没有名为“%1”的流程模板。%2</translation>
    </message>
    <message>
        <source>A view can have at most %1 layers.</source>
        <translation>一个视图最多可有 %1 个图层。</translation>
    </message>
    <message>
        <source>The images lie apart, so they have no voxel in common. Check that they are of the same specimen, and that no crop has parted them.</source>
        <translation>两幅图像互不重叠，没有共同的体素。请确认它们来自同一样本，且未被裁剪分开。</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>热</translation>
    </message>
    <message>
        <source>There is no region “%1”. A region belongs to its image, unless it is applied to every image.</source>
        <translation>没有区域“%1”。区域属于其所在图像，除非将其应用于每幅图像。</translation>
    </message>
    <message>
        <source>Two images are of different extents, and their files state no position, so their first pixels were put together. Check their spacings.</source>
        <translation>两幅图像范围不同，且文件未给出位置，因此按第一个像素对齐。请检查它们的间距。</translation>
    </message>
    <message>
        <source>One image is a plane of %1, and the other a stack of %2. Project or crop the stack.</source>
        <translation>一幅图像是 %1 的平面，另一幅是 %2 的堆栈。请投影或裁剪该堆栈。</translation>
    </message>
    <message>
        <source>The 3D view draws one set of labels and %1 other layers, and leaves out the rest.</source>
        <translation>3D 视图绘制一组标签和另外 %1 个图层，其余的不绘制。</translation>
    </message>
    <message>
        <source>Two images of one size meet by position, but one has only a default header. If it is meant pixel for pixel, turn off “calibrated” in its node.</source>
        <translation>两幅大小相同的图像按位置对应，但其中一幅只有默认文件头。若应逐像素对应，请在其节点中关闭“calibrated”。</translation>
    </message>
    <message>
        <source>Two files of equal size and spacing were paired pixel by pixel, though they state different places.</source>
        <translation>两个大小和间距相同的文件已逐像素配对，尽管它们给出的位置不同。</translation>
    </message>
    <message>
        <source>The images are %1 and %2, and their files do not say how they lie to each other. Give both a spacing; or, for equal sizes, turn off “calibrated” in the second file&apos;s node.</source>
        <translation>两幅图像的大小为 %1 和 %2，其文件未说明彼此的位置。请为两者设定间距；若大小相同，可在第二个文件的节点中关闭“calibrated”。</translation>
    </message>
    <message>
        <source>There were %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>The image of %1 has no file for %2.</source>
        <translation>%1 的图像缺少 %2 的文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes.</source>
        <translation>%1 超过了 %2 字节的上限。</translation>
    </message>
    <message>
        <source>The pattern %1 needs a name of its own between each { and }, other than file.</source>
        <translation>模式 %1 的每对 { 和 } 之间都需要一个独有的名称，且不能是 file。</translation>
    </message>
    <message>
        <source>In the pattern %1, nothing says where %2 ends. Put the text between the two fields there.</source>
        <translation>模式 %1 没有说明 %2 在哪里结束。请写上两个字段之间的文字。</translation>
    </message>
    <message>
        <source>A pattern needs from 1 to %1 fields, as in {well}_w{c}.tif.</source>
        <translation>模式需要 1 到 %1 个字段，例如 {well}_w{c}.tif。</translation>
    </message>
    <message>
        <source>%1 does not match the pattern %2.</source>
        <translation>%1 与模式 %2 不匹配。</translation>
    </message>
    <message>
        <source>%1 matches the pattern in two ways: %2; or %3. Make the pattern more exact.</source>
        <translation>%1 有两种方式匹配该模式：%2；或 %3。请把模式写得更精确。</translation>
    </message>
    <message>
        <source>In row %1 of %2, “%3” may be a whole number or a fraction. Write it without a mark for thousands, or with another number of decimals.</source>
        <translation>%2 第 %1 行的“%3”可能是整数，也可能是小数。请去掉千位分隔符，或改变小数位数。</translation>
    </message>
    <message>
        <source>%1 is no text in UTF-8. Save it as “CSV UTF-8”.</source>
        <translation>%1 不是 UTF-8 文本。请将其保存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>%1 has no header with one of %2, and another column beside it.</source>
        <translation>%1 没有同时包含 %2 之一和另一列的表头。</translation>
    </message>
    <message>
        <source>%1 has two columns named “%2”. Rename one.</source>
        <translation>%1 有两列名为“%2”。请重命名其中一列。</translation>
    </message>
    <message>
        <source>Row %1 of %2 has more cells than its header. Put a number with a decimal comma in quotation marks.</source>
        <translation>%2 第 %1 行的单元格比表头多。请给带小数逗号的数字加上引号。</translation>
    </message>
    <message>
        <source>Row %1 of %2 gives other values for %3 than an earlier one.</source>
        <translation>%2 第 %1 行给出的 %3 的值与前面的行不同。</translation>
    </message>
    <message>
        <source>%1 has no row for %2.</source>
        <translation>%1 没有 %2 的行。</translation>
    </message>
    <message>
        <source>It needs a table, and %1 makes an image. Put measure before it.</source>
        <translation>它需要表格，而 %1 生成的是图像。请在前面加上 measure。</translation>
    </message>
    <message>
        <source>The column %1 holds numbers for some images, and text for others.</source>
        <translation>%1 列对某些图像是数字，对另一些是文本。</translation>
    </message>
    <message>
        <source>An attribute of the image.</source>
        <translation>图像的一个属性。</translation>
    </message>
    <message>
        <source>The table has no column “%1”. %2</source>
        <translation>表格没有“%1”列。%2</translation>
    </message>
    <message>
        <source>Give the new column a name.</source>
        <translation>请为新列命名。</translation>
    </message>
    <message>
        <source>The table has a column “%1” already. Choose another name.</source>
        <translation>表格已有“%1”列。请另选名称。</translation>
    </message>
    <message>
        <source>A size in %1 needs an image with a pixel size. Correct its spacing.</source>
        <translation>以 %1 表示的大小需要图像有像素尺寸。请校正其间距。</translation>
    </message>
    <message>
        <source>Two outputs would both be saved as %1. Give each its own name.</source>
        <translation>两个输出都会保存为 %1。请分别命名。</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>已排除 %1：%2</translation>
    </message>
    <message>
        <source>%1 finds a level for each channel, and only one can be held. Put channel before it.</source>
        <translation>%1 为每个通道各求一个阈值，而只能固定一个。请在前面加上 channel。</translation>
    </message>
    <message>
        <source>The graph has no automatic level to hold.</source>
        <translation>处理图中没有可固定的自动阈值。</translation>
    </message>
    <message>
        <source>The time since the first time point.</source>
        <translation>距第一个时间点的时间。</translation>
    </message>
    <message>
        <source>The image has no partner: its name does not fit %1.</source>
        <translation>该图像没有配对文件：其名称不符合 %1。</translation>
    </message>
    <message>
        <source>%1 would read %2 for every image, though %3 has a partner of its own. Set its path to %4; or, if that one file is meant for all, turn on same.</source>
        <translation>%1 会为每幅图像读取 %2，但 %3 有自己的配对文件。请把路径设为 %4；若该文件确实用于所有图像，请打开 same。</translation>
    </message>
    <message>
        <source>The images have %1 in different units. Correct their spacings.</source>
        <translation>各图像的 %1 单位不同。请校正它们的间距。</translation>
    </message>
    <message>
        <source>Counts are compared only by what is known of whole images, such as their wells.</source>
        <translation>计数只能按整幅图像的属性（例如孔）来比较。</translation>
    </message>
    <message>
        <source>There is no condition “%1”. %2</source>
        <translation>没有条件“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” is text, and a number is needed.</source>
        <translation>“%1”是文本，而这里需要数字。</translation>
    </message>
    <message>
        <source>The share of the rows that are of this class.</source>
        <translation>属于该类别的行所占的比例。</translation>
    </message>
    <message>
        <source>Bio-Formats is not installed. Put its bfconvert on the path, or name bioformats_package.jar in RETICLE_BIO_FORMATS.</source>
        <translation>未安装 Bio-Formats。请将其 bfconvert 放入搜索路径，或在 RETICLE_BIO_FORMATS 中指定 bioformats_package.jar。</translation>
    </message>
    <message>
        <source>Bio-Formats could not convert %1: %2</source>
        <translation>Bio-Formats 无法转换 %1：%2</translation>
    </message>
    <message>
        <source>The fill reaches too far. Close the outline, or fill one plane at a time.</source>
        <translation>填充范围过大。请闭合轮廓，或逐层填充。</translation>
    </message>
    <message>
        <source>Nothing can grow here: the place is another object&apos;s, or its value is outside the range.</source>
        <translation>此处无法生长：该位置属于其他对象，或其值超出范围。</translation>
    </message>
    <message>
        <source>There is no object here. Click on one.</source>
        <translation>此处没有对象。请点击一个对象。</translation>
    </message>
    <message>
        <source>A mask&apos;s pieces have no numbers. To join two, paint between them.</source>
        <translation>掩膜的各部分没有编号。要合并两部分，请在其间涂画。</translation>
    </message>
    <message>
        <source>These are one object already.</source>
        <translation>它们已经是同一个对象。</translation>
    </message>
    <message>
        <source>The stroke parts no object. Draw it right across one.</source>
        <translation>该笔画没有分开任何对象。请让它完全穿过一个对象。</translation>
    </message>
    <message>
        <source>To split an object, click once in each of its two parts.</source>
        <translation>要拆分对象，请在它的两个部分中各点击一次。</translation>
    </message>
    <message>
        <source>Paint the label in two or more planes first, with empty ones between them.</source>
        <translation>请先在至少两层中绘制该标签，中间留有空层。</translation>
    </message>
    <message>
        <source>The object spans %1 voxels, which is too many to part. Erase a gap instead.</source>
        <translation>该对象跨越 %1 个体素，太大而无法分开。请改为擦出一条缝隙。</translation>
    </message>
    <message>
        <source>STL mesh</source>
        <translation>STL 网格</translation>
    </message>
    <message>
        <source>PLY mesh</source>
        <translation>PLY 网格</translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation>OBJ 网格</translation>
    </message>
    <message>
        <source>%1 would hold a mesh, which needs a mask, labels or a level. Put mesh before it.</source>
        <translation>%1 将保存网格，而网格需要掩膜、标签或阈值。请在前面加上 mesh。</translation>
    </message>
    <message>
        <source>The mesh for %1 does not fit into memory. Crop, smooth or resample the image.</source>
        <translation>%1 的网格超出内存。请裁剪、平滑或重采样图像。</translation>
    </message>
    <message>
        <source>A mesh is one file, of one channel and time point. Put channel or crop before it.</source>
        <translation>网格是单个文件，只含一个通道和一个时间点。请在前面加上 channel 或 crop。</translation>
    </message>
    <message>
        <source>The image lacks the spacing along an axis, so the mesh is in pixels.</source>
        <translation>图像缺少某个轴的间距，因此网格以像素为单位。</translation>
    </message>
    <message>
        <source>The image holds no object, so the mesh is empty.</source>
        <translation>图像中没有对象，因此网格为空。</translation>
    </message>
    <message>
        <source>The labels that were edited by hand are missing: %1. They lie in a folder beside the saved project or graph, which must move with it.</source>
        <translation>找不到手工编辑的标签：%1。它们位于所保存项目或图旁边的文件夹中，该文件夹必须一同移动。</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not hold the labels that were edited by hand.</source>
        <translation>%1 已损坏：其中没有手工编辑的标签。</translation>
    </message>
    <message>
        <source>The region “%1” lies in a plane or at a time point that the image, %2, lacks.</source>
        <translation>区域“%1”所在的层或时间点在图像（%2）中不存在。</translation>
    </message>
    <message>
        <source>“%1” is no shape. Write rectangle, ellipse or line with X Y X Y, point with X Y, or polygon with 3 to %2 corners; blanks part the numbers. For the plane 4 alone, add z 4 5.</source>
        <translation>“%1”不是形状。请写 rectangle、ellipse 或 line 加 X Y X Y，point 加 X Y，或 polygon 加 3 到 %2 个顶点；数字之间用空格分隔。若只限第 4 层，请加上 z 4 5。</translation>
    </message>
    <message>
        <source>The strokes have %1 labels, and there can be at most %2 classes.</source>
        <translation>笔画有 %1 个标签，而类别最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>Its label %1 is named “%2”, but on another image “%3”.</source>
        <translation>其标签 %1 名为“%2”，但在另一幅图像中名为“%3”。</translation>
    </message>
    <message>
        <source>The graph has no classifier that strokes are wired to.</source>
        <translation>图中没有连接了笔画的分类器。</translation>
    </message>
    <message>
        <source>Paint strokes of at least two classes first.</source>
        <translation>请先绘制至少两个类别的笔画。</translation>
    </message>
    <message>
        <source>Cannot write %1: a classifier can have at most %2 bytes. Use fewer strokes.</source>
        <translation>无法写入 %1：分类器最多 %2 字节。请减少笔画。</translation>
    </message>
    <message>
        <source>The classifier has learnt from %1 channels of %2, and this image has %3 of %4.</source>
        <translation>分类器学习的是 %1 个 %2 通道，而此图像有 %3 个 %4 通道。</translation>
    </message>
    <message>
        <source>The classifier has learnt from pixels of %1 µm, and this image has %2 µm. Resample it first.</source>
        <translation>分类器学习的像素为 %1 µm，而此图像为 %2 µm。请先重采样。</translation>
    </message>
    <message>
        <source>The classifier has learnt from other columns or units: %1 differs.</source>
        <translation>分类器学习的是其他列或单位：%1 不同。</translation>
    </message>
    <message>
        <source>Zoom in to see %1, which needs the image&apos;s own pixels.</source>
        <translation>请放大以查看 %1，它需要图像的原始像素。</translation>
    </message>
    <message>
        <source>%1 has no usable position.</source>
        <translation>%1 没有可用的位置。</translation>
    </message>
    <message>
        <source>%1 differs from %2 in size, type or spacing.</source>
        <translation>%1 与 %2 的大小、类型或间距不同。</translation>
    </message>
    <message>
        <source>%1 holds labels, which cannot be blended.</source>
        <translation>%1 含有标签，无法融合。</translation>
    </message>
    <message>
        <source>%1 needs %2 of memory at once, which is not free within the budget of %3. Crop the image, or lower the node&apos;s radius if it has one.[[ Or raise the budget, with --memory %4M.]]</source>
        <translation>%1 一次需要 %2 内存，但 %3 的预算内没有这么多空闲。请裁剪图像，或减小节点的半径（如有）。[[ --memory %4M]]</translation>
    </message>
    <message>
        <source>%1 would hold a transform, which only the registration of one time point gives.</source>
        <translation>%1 将保存一个变换，而只有单个时间点的配准才会给出变换。</translation>
    </message>
    <message>
        <source>ITK transform</source>
        <translation>ITK 变换</translation>
    </message>
    <message>
        <source>%1 holds %2 series, and number %3 was opened. Choose[[ with --series]]: %4.</source>
        <translation>%1 含有 %2 个系列，已打开第 %3 号。可选：%4。</translation>
    </message>
    <message>
        <source>%1 states a pixel size of %2 %3, which is more likely a printer&apos;s, and is not applied.[[ If it is the specimen&apos;s, add --set input.spacing_x=%2%3 --set input.spacing_y=%4%3.]]</source>
        <translation>%1 给出的像素大小为 %2 %3，更像是打印机的，因此未被采用。[[ %4]]</translation>
    </message>
    <message>
        <source>It carries code, which runs only if you agree: in its editor[[, or with --allow-kernels]].</source>
        <translation>它带有代码，只有您在其编辑器中同意后才会运行。</translation>
    </message>
    <message>
        <source>Choose a file[[, with path]].</source>
        <translation>请选择文件。</translation>
    </message>
    <message>
        <source>A classifier cannot serve both volumes and planes. Train it in 2 dimensions[[, with dims=2]].</source>
        <translation>一个分类器不能同时用于体数据和平面。请以二维训练。</translation>
    </message>
    <message>
        <source>Cannot keep %1 of scratch data in %2: %3. Name another folder in TMPDIR[[, or raise --memory]].</source>
        <translation>无法在 %2 中保存 %1 的临时数据：%3。请在 TMPDIR 中指定其他文件夹。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot list raw data. Save the mosaic as an image.</source>
        <translation>%1 不能列出原始数据。请将拼接图保存为图像。</translation>
    </message>
    <message>
        <source>Reticle mosaic</source>
        <translation>Reticle 拼接图</translation>
    </message>
    <message>
        <source>There are no tiles.</source>
        <translation>没有图块。</translation>
    </message>
    <message>
        <source>No two tiles overlap, so all stay where they were placed.</source>
        <translation>图块之间没有重叠，因此全部留在原位。</translation>
    </message>
    <message>
        <source>The overlap of %1 and %2 could not be matched.</source>
        <translation>无法匹配 %1 与 %2 的重叠区域。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one place. Give their positions, or their overlap on a grid[[ (--positions, --overlap)]].</source>
        <translation>%1 和 %2 位于同一位置。请给出它们的位置，或它们在网格上的重叠。</translation>
    </message>
    <message>
        <source>The name %1 has no row and column, such as r2_c3. Give the number of columns[[ (--columns)]].</source>
        <translation>名称 %1 不含行和列（如 r2_c3）。请给出列数。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name[[, or replace it with --overwrite]].</source>
        <translation>%1 已存在。请另选名称。</translation>
    </message>
    <message>
        <source>A mark must lie within its panel.</source>
        <translation>标记必须位于其子图内。</translation>
    </message>
    <message>
        <source>For an inset, drag over a part that is up to two fifths of the panel across.</source>
        <translation>要添加插图，请拖过不超过子图五分之二宽的区域。</translation>
    </message>
    <message>
        <source>Show a plane with several channels first.</source>
        <translation>请先显示一个有多个通道的平面。</translation>
    </message>
    <message>
        <source>[[%1|“%2”]]</source>
        <translation>[[%1|“%2”]]</translation>
    </message>
    <message>
        <source>It needs a table, and %1 makes an image. Put measure or track before it.</source>
        <translation>它需要一个表格，而 %1 生成的是图像。请在它之前加上 measure 或 track。</translation>
    </message>
    <message>
        <source>The classifier has learnt from a spacing of %1 µm along %2, and this image has %3 µm. Resample it first.</source>
        <translation>分类器是在沿 %2 方向 %1 µm 的间距下学习的，而此图像为 %3 µm。请先重采样。</translation>
    </message>
    <message>
        <source>%1 holds several series, each with tiles of its own. Choose one[[ (--series)]].</source>
        <translation>%1 包含多个序列，每个都有自己的图块。请选择一个[[（--series）]]。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 没有“%2”列。</translation>
    </message>
    <message>
        <source>In %1, the %2 of %3 is “%4”, which is no number.</source>
        <translation>在 %1 中，%3 的 %2 是“%4”，不是数字。</translation>
    </message>
    <message>
        <source>There is no region “%1”. Put semicolons between several.</source>
        <translation>没有区域“%1”。多个区域请用分号隔开。</translation>
    </message>
    <message>
        <source>%1 of the %2 overlaps could not be matched.</source>
        <translation>%2 处重叠中有 %1 处无法匹配。</translation>
    </message>
</context>
<context>
    <name>filters</name>
    <message>
        <source>Bilateral</source>
        <translation>双边滤波</translation>
    </message>
    <message>
        <source>Smooths noise and keeps edges: a mean of the neighbours that are both near and similar.</source>
        <translation>平滑噪声并保留边缘：对距离近且数值相似的邻近像素取均值。</translation>
    </message>
    <message>
        <source>Spatial sigma</source>
        <translation>空间 Sigma</translation>
    </message>
    <message>
        <source>How quickly a neighbour&apos;s weight falls with distance. Auto is half the radius.</source>
        <translation>邻近像素的权重随距离衰减的快慢。自动时为半径的一半。</translation>
    </message>
    <message>
        <source>Range sigma</source>
        <translation>值域 Sigma</translation>
    </message>
    <message>
        <source>Differences well above this count as edges. Auto is a tenth of the range from the 1st to the 99th percentile, for each channel and time point.</source>
        <translation>远大于此值的差异视为边缘。自动时为第 1 到第 99 百分位数范围的十分之一，按各通道和时间点分别计算。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How often the filter is applied, with the same sigmas.</source>
        <translation>以相同的 Sigma 应用滤波器的次数。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Takes one channel.</source>
        <translation>提取一个通道。</translation>
    </message>
    <message>
        <source>Its number, from 0.</source>
        <translation>通道编号，从 0 开始。</translation>
    </message>
    <message>
        <source>An image can have at most %1 channels.</source>
        <translation>图像最多可有 %1 个通道。</translation>
    </message>
    <message>
        <source>Merge channels</source>
        <translation>合并通道</translation>
    </message>
    <message>
        <source>Puts the channels of up to four images into one.</source>
        <translation>将最多四幅图像的通道合并为一幅图像。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>第三个</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>第四个</translation>
    </message>
    <message>
        <source>As red, green and blue</source>
        <translation>作为红、绿、蓝</translation>
    </message>
    <message>
        <source>Whether the three channels make one colour, as a photograph&apos;s do.</source>
        <translation>三个通道是否像照片那样合成一种颜色。</translation>
    </message>
    <message>
        <source>It needs red, green and blue. For other channels, use channel.</source>
        <translation>需要红、绿、蓝通道。对于其他通道，请使用 channel。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Turns red, green and blue into their luminance.</source>
        <translation>将红、绿、蓝转换为亮度。</translation>
    </message>
    <message>
        <source>Labels are whole numbers, and the file holds %1. Turn labels off, and convert it to uint32.</source>
        <translation>标签必须是整数，而文件中是 %1。请关闭 labels，并将其转换为 uint32。</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>第二文件</translation>
    </message>
    <message>
        <source>Reads another image, such as a flat field, a mask or a PSF.</source>
        <translation>读取另一幅图像，如平场、掩膜或 PSF。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>A number from 0 or a name, where the file holds several images.</source>
        <translation>文件包含多幅图像时，指定从 0 开始的编号或名称。</translation>
    </message>
    <message>
        <source>It holds labels</source>
        <translation>内容为标签</translation>
    </message>
    <message>
        <source>Whether its values are the numbers of objects.</source>
        <translation>其值是否为对象的编号。</translation>
    </message>
    <message>
        <source>Use its calibration</source>
        <translation>使用其标定</translation>
    </message>
    <message>
        <source>There is no channel %1. The last is %2.</source>
        <translation>没有通道 %1。最后一个通道为 %2。</translation>
    </message>
    <message>
        <source>%1 comes to %2 pixels, and must be from %3 to %4.</source>
        <translation>%1 相当于 %2 像素，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>Local contrast (CLAHE)</source>
        <translation>局部对比度（CLAHE）</translation>
    </message>
    <message>
        <source>Brings out detail in dark and bright parts alike. It is for looking: intensities lose their meaning.</source>
        <translation>同时突出暗部和亮部的细节。仅供观察：强度值将失去定量意义。</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>分块大小</translation>
    </message>
    <message>
        <source>The side of the tiles that each get their own contrast.</source>
        <translation>分块的边长，每块单独调整对比度。</translation>
    </message>
    <message>
        <source>Tile size in z</source>
        <translation>z 向分块大小</translation>
    </message>
    <message>
        <source>How many planes a tile spans. With 0, each plane is filtered by itself.</source>
        <translation>一个分块跨越的平面数。为 0 时，各平面单独滤波。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>对比度限制</translation>
    </message>
    <message>
        <source>About the most that contrast is raised by.</source>
        <translation>对比度提升的大致最大倍数。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the window reaches in x and y: 1 is 3×3 pixels, 2 is 5×5.</source>
        <translation>窗口在 x 和 y 方向的延伸范围：1 为 3×3 像素，2 为 5×5。</translation>
    </message>
    <message>
        <source>Radius in z</source>
        <translation>z 向半径</translation>
    </message>
    <message>
        <source>How far the window reaches into neighbouring planes. With 0, each plane is filtered by itself.</source>
        <translation>窗口向相邻平面的延伸范围。为 0 时，各平面单独滤波。</translation>
    </message>
    <message>
        <source>%1 comes to %2 pixels, and the limit is %3.</source>
        <translation>%1 相当于 %2 像素，而上限为 %3。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Whether a stack is one volume or each plane stands alone. By default it is a volume, unless its labels were found in 2D.</source>
        <translation>将堆栈视为一个体数据，还是各平面独立处理。默认视为体数据，除非其标签是在 2D 中得到的。</translation>
    </message>
    <message>
        <source>2D: each plane</source>
        <translation>2D：逐个平面</translation>
    </message>
    <message>
        <source>3D: the volume</source>
        <translation>3D：整个体数据</translation>
    </message>
    <message>
        <source>The image states no spacing along %1, so lengths and sizes are in pixels. Correct its spacing.</source>
        <translation>图像未标明沿 %1 的间距，因此长度和大小以像素为单位。请校正其间距。</translation>
    </message>
    <message>
        <source>Its inputs are %1 and %2. Wire it to images of the same size.</source>
        <translation>其输入分别为 %1 和 %2。请连接尺寸相同的图像。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Changes the type of the samples. Values are rounded and clipped, and scaled only if you ask.</source>
        <translation>更改采样值的类型。数值会被舍入和截断，仅在您指定时才缩放。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The output&apos;s type. In an integer type, NaN becomes 0.</source>
        <translation>输出的类型。在整数类型中，NaN 变为 0。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>What is stretched over the whole of the new type. The whole of a float type is 0 to 1.</source>
        <translation>将哪个范围拉伸到新类型的整个范围。浮点类型的整个范围为 0 到 1。</translation>
    </message>
    <message>
        <source>Keep the values</source>
        <translation>保持原值</translation>
    </message>
    <message>
        <source>From the whole old type</source>
        <translation>原类型的整个范围</translation>
    </message>
    <message>
        <source>From low to high</source>
        <translation>从下限到上限</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The value that becomes the new type&apos;s lowest.</source>
        <translation>映射为新类型最小值的数值。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The value that becomes the new type&apos;s highest.</source>
        <translation>映射为新类型最大值的数值。</translation>
    </message>
    <message>
        <source>Nothing is left along %1 by %2 pixels from %3: the image has 0 to %4.</source>
        <translation>沿 %1 从 %3 起取 %2 像素，结果为空：图像的范围为 0 到 %4。</translation>
    </message>
    <message>
        <source>From x</source>
        <translation>x 起点</translation>
    </message>
    <message>
        <source>From y</source>
        <translation>y 起点</translation>
    </message>
    <message>
        <source>From z</source>
        <translation>z 起点</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The first pixel that is kept, counted from 0.</source>
        <translation>保留的第一个像素，从 0 开始计数。</translation>
    </message>
    <message>
        <source>How much is kept, as far as the image reaches.</source>
        <translation>保留的长度，最多到图像边界。</translation>
    </message>
    <message>
        <source>From t</source>
        <translation>t 起点</translation>
    </message>
    <message>
        <source>The first time point that is kept, counted from 0.</source>
        <translation>保留的第一个时间点，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Time points</source>
        <translation>时间点数</translation>
    </message>
    <message>
        <source>How many are kept, as far as the series reaches.</source>
        <translation>保留的数量，最多到序列末尾。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Keeps a box of the image, which stays at its place in the specimen.</source>
        <translation>保留图像中的一个框形范围，其在样本中的位置不变。</translation>
    </message>
    <message>
        <source>It has both a measured PSF and a sigma. Unwire the one, or set the sigmas to auto.</source>
        <translation>同时指定了实测 PSF 和 Sigma。请断开 PSF，或将各 Sigma 设为 auto。</translation>
    </message>
    <message>
        <source>A PSF of %1 does not suit an image of %2. Crop it, or choose its channel.</source>
        <translation>%1 的 PSF 不适用于 %2 的图像。请将其裁剪，或选择其通道。</translation>
    </message>
    <message>
        <source>A PSF can have at most %1 voxels. Crop it.</source>
        <translation>PSF 最多可有 %1 个体素。请将其裁剪。</translation>
    </message>
    <message>
        <source>The PSF has no value above 0.</source>
        <translation>PSF 中没有大于 0 的值。</translation>
    </message>
    <message>
        <source>Of a Gaussian PSF, if no measured one is wired: by default 1 pixel.</source>
        <translation>未连接实测 PSF 时，高斯 PSF 的 Sigma：默认为 1 像素。</translation>
    </message>
    <message>
        <source>Deconvolve</source>
        <translation>反卷积</translation>
    </message>
    <message>
        <source>Undoes the microscope&apos;s blur by Richardson-Lucy, as float32.</source>
        <translation>用 Richardson-Lucy 算法消除显微镜造成的模糊，输出 float32。</translation>
    </message>
    <message>
        <source>Measured PSF</source>
        <translation>实测 PSF</translation>
    </message>
    <message>
        <source>More give a sharper picture, and more noise.</source>
        <translation>次数越多，图像越清晰，噪声也越多。</translation>
    </message>
    <message>
        <source>The window times the patch is more than %1 voxels. Make one smaller.</source>
        <translation>窗口与图像块大小的乘积超过 %1 个体素。请减小其中之一。</translation>
    </message>
    <message>
        <source>How far like patches are looked for.</source>
        <translation>搜索相似图像块的范围。</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <translation>非局部均值</translation>
    </message>
    <message>
        <source>Removes noise and keeps texture: averages the pixels whose surroundings look alike.</source>
        <translation>去除噪声并保留纹理：对周围环境相似的像素取平均。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How unlike two patches may be, as a multiple of the noise.</source>
        <translation>两个图像块之间允许的差异，以噪声的倍数表示。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Its standard deviation, in the image&apos;s values. By default it is estimated.</source>
        <translation>噪声的标准差，以图像数值为单位。默认自动估计。</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>The radius of what is compared, in pixels.</source>
        <translation>用于比较的图像块的半径，以像素为单位。</translation>
    </message>
    <message>
        <source>Patch in z</source>
        <translation>z 向图像块</translation>
    </message>
    <message>
        <source>Its radius across planes.</source>
        <translation>图像块跨平面的半径。</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻滤波</translation>
    </message>
    <message>
        <source>Removes noise and keeps edges: averages the pixels of each window that are nearest in value.</source>
        <translation>去除噪声并保留边缘：对每个窗口中数值最接近的像素取平均。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>How many are averaged, with the pixel itself: by default half of the window.</source>
        <translation>参与平均的像素数（含像素自身）：默认为窗口的一半。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How far each pixel of a mask is from the background, in the spacing&apos;s unit.</source>
        <translation>掩膜中每个像素到背景的距离，单位与间距相同。</translation>
    </message>
    <message>
        <source>Grow labels</source>
        <translation>扩展标签</translation>
    </message>
    <message>
        <source>Widens objects into the background until they meet, as from nuclei to cells.</source>
        <translation>将对象向背景扩展直至彼此相遇，如从细胞核扩展到细胞。</translation>
    </message>
    <message>
        <source>How far they grow.</source>
        <translation>扩展的距离。</translation>
    </message>
    <message>
        <source>Only the rim</source>
        <translation>仅保留外环</translation>
    </message>
    <message>
        <source>Leaves out the objects themselves, as for the cytoplasm round a nucleus.</source>
        <translation>去掉对象本身，如用于获取细胞核周围的细胞质。</translation>
    </message>
    <message>
        <source>PTX runs only on a GPU. Choose one, or give the kernel as CUDA source.</source>
        <translation>PTX 只能在 GPU 上运行。请选择一个 GPU，或以 CUDA 源代码提供核函数。</translation>
    </message>
    <message>
        <source>The kernel crashed. Look for an index out of bounds, or a division of integers by 0.</source>
        <translation>核函数崩溃。请检查是否有索引越界或整数除以 0。</translation>
    </message>
    <message>
        <source>On the CPU, a kernel needs the compiler c++ and a temporary folder to run from: %1. Install g++, or use a GPU.</source>
        <translation>在 CPU 上，核函数需要 c++ 编译器和一个可运行程序的临时文件夹：%1。请安装 g++，或使用 GPU。</translation>
    </message>
    <message>
        <source>The kernel reads beyond its reach, or writes to another pixel. Say how far it reads, as in // reach: 1 1 1.</source>
        <translation>核函数的读取超出了声明的范围，或写入了其他像素。请声明其读取范围，如 // reach: 1 1 1。</translation>
    </message>
    <message>
        <source>Your own kernel</source>
        <translation>自定义核函数</translation>
    </message>
    <message>
        <source>Runs CUDA source or PTX that you write, on float32, with a slider for each argument.</source>
        <translation>对 float32 数据运行您编写的 CUDA 源代码或 PTX，每个参数对应一个滑块。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>CUDA source or PTX, with an entry point named filter.</source>
        <translation>CUDA 源代码或 PTX，入口函数名为 filter。</translation>
    </message>
    <message>
        <source>The code has no function filter(Input in, Output out, …).</source>
        <translation>代码中没有函数 filter(Input in, Output out, …)。</translation>
    </message>
    <message>
        <source>// reach: takes one whole number up to %1 for x and y, or three for x, y and z.</source>
        <translation>// reach: 后应为一个不大于 %1 的整数（用于 x 和 y），或三个整数（用于 x、y 和 z）。</translation>
    </message>
    <message>
        <source>The argument %1 must be a plain float or int.</source>
        <translation>参数 %1 必须是普通的 float 或 int。</translation>
    </message>
    <message>
        <source>An argument of the kernel.</source>
        <translation>核函数的一个参数。</translation>
    </message>
    <message>
        <source>// slider: takes a name, the lowest and the highest value, and the default; that for %1 does not.</source>
        <translation>// slider: 后应为名称、最小值、最大值和默认值；%1 的这一行不符合要求。</translation>
    </message>
    <message>
        <source>A kernel can have at most %1 sliders.</source>
        <translation>核函数最多可有 %1 个滑块。</translation>
    </message>
    <message>
        <source>Each // slider: needs a name, and PTX needs one for each of its %1 numbers, in order.</source>
        <translation>每个 // slider: 都需要名称，且 PTX 的 %1 个数值参数须按顺序各有一个。</translation>
    </message>
    <message>
        <source>The name %1 is taken. Give the argument another.</source>
        <translation>名称 %1 已被占用。请为该参数另取名称。</translation>
    </message>
    <message>
        <source>There is a slider for %1, but filter has no such argument.</source>
        <translation>%1 有滑块，但 filter 没有此参数。</translation>
    </message>
    <message>
        <source>The kernel does not compile.
%1</source>
        <translation>核函数无法编译。
%1</translation>
    </message>
    <message>
        <source>There are more objects than uint32 can number.</source>
        <translation>对象数量超出了 uint32 的编号范围。</translation>
    </message>
    <message>
        <source>Whether pixels that meet only at an edge or a corner are connected.</source>
        <translation>仅以棱或角相接的像素是否连通。</translation>
    </message>
    <message>
        <source>All, with diagonals</source>
        <translation>全部，含对角</translation>
    </message>
    <message>
        <source>Only across a face</source>
        <translation>仅面相邻</translation>
    </message>
    <message>
        <source>It needs labels, which are whole numbers. Put threshold and label before it, or convert to uint32.</source>
        <translation>需要标签，而标签必须是整数。请在它前面添加 threshold 和 label，或转换为 uint32。</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>填充孔洞</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>连通域标记</translation>
    </message>
    <message>
        <source>Numbers the connected objects of a mask.</source>
        <translation>为掩膜中的连通对象编号。</translation>
    </message>
    <message>
        <source>The time point, from 0.</source>
        <translation>时间点，从 0 开始。</translation>
    </message>
    <message>
        <source>The object&apos;s number.</source>
        <translation>对象的编号。</translation>
    </message>
    <message>
        <source>How many pixels it has.</source>
        <translation>对象的像素数。</translation>
    </message>
    <message>
        <source>Its volume.</source>
        <translation>对象的体积。</translation>
    </message>
    <message>
        <source>Its area.</source>
        <translation>对象的面积。</translation>
    </message>
    <message>
        <source>The unit of length.</source>
        <translation>长度单位。</translation>
    </message>
    <message>
        <source>Its centroid, as index × spacing.</source>
        <translation>对象的质心，以索引 × 间距表示。</translation>
    </message>
    <message>
        <source>The channel&apos;s mean in it.</source>
        <translation>该通道在对象内的均值。</translation>
    </message>
    <message>
        <source>The channel&apos;s least value in it.</source>
        <translation>该通道在对象内的最小值。</translation>
    </message>
    <message>
        <source>The channel&apos;s greatest value in it.</source>
        <translation>该通道在对象内的最大值。</translation>
    </message>
    <message>
        <source>The sum of the channel&apos;s values in it.</source>
        <translation>该通道在对象内的数值总和。</translation>
    </message>
    <message>
        <source>The channel&apos;s standard deviation in it, over n − 1.</source>
        <translation>该通道在对象内的标准差，分母为 n − 1。</translation>
    </message>
    <message>
        <source>The size of its boundary, with that of its holes, by Crofton&apos;s formula.</source>
        <translation>对象边界（含孔洞边界）的大小，按 Crofton 公式计算。</translation>
    </message>
    <message>
        <source>An axis of the ellipse or ellipsoid with its second moments.</source>
        <translation>与对象二阶矩相同的椭圆或椭球的一条轴。</translation>
    </message>
    <message>
        <source>1 for a disc or a ball, and less for other shapes.</source>
        <translation>圆或球为 1，其他形状小于 1。</translation>
    </message>
    <message>
        <source>Where its bounding box begins.</source>
        <translation>对象包围盒的起点。</translation>
    </message>
    <message>
        <source>The size of its bounding box.</source>
        <translation>对象包围盒的大小。</translation>
    </message>
    <message>
        <source>The relative that covers most of it, or 0.</source>
        <translation>覆盖此对象最多的关联对象，没有则为 0。</translation>
    </message>
    <message>
        <source>How many relatives it covers more of than any other object does.</source>
        <translation>被此对象覆盖得比任何其他对象都多的关联对象的数量。</translation>
    </message>
    <message>
        <source>Its inputs have %1 and %2 time points.</source>
        <translation>其输入分别有 %1 个和 %2 个时间点。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Makes a table of each object&apos;s size, place, intensities and shape.</source>
        <translation>生成表格，列出每个对象的大小、位置、强度和形状。</translation>
    </message>
    <message>
        <source>Intensities</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Parents or children</source>
        <translation>父对象或子对象</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>筛选对象</translation>
    </message>
    <message>
        <source>Drops objects that are too small, too large, or cut by the image&apos;s border.</source>
        <translation>剔除过小、过大或被图像边界截断的对象。</translation>
    </message>
    <message>
        <source>Fewest pixels</source>
        <translation>最少像素数</translation>
    </message>
    <message>
        <source>Objects with fewer are dropped.</source>
        <translation>像素数少于此值的对象将被剔除。</translation>
    </message>
    <message>
        <source>Most pixels</source>
        <translation>最多像素数</translation>
    </message>
    <message>
        <source>Objects with more are dropped. By default none is.</source>
        <translation>像素数多于此值的对象将被剔除。默认不剔除。</translation>
    </message>
    <message>
        <source>Drop at the border</source>
        <translation>剔除边界对象</translation>
    </message>
    <message>
        <source>Drops objects that touch the image&apos;s border, and so may not be whole.</source>
        <translation>剔除接触图像边界、因而可能不完整的对象。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The window&apos;s outline in each plane. A disc gives ImageJ&apos;s result.</source>
        <translation>窗口在每个平面内的轮廓。圆形的结果与 ImageJ 一致。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中值滤波</translation>
    </message>
    <message>
        <source>Removes speckle and hot pixels, and keeps edges: the exact middle value of each window.</source>
        <translation>去除斑点噪声和热像素并保留边缘：取每个窗口的精确中值。</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>The value at any rank of each window. A low one in a large window finds the background.</source>
        <translation>取每个窗口中任意排位的值。大窗口配合低百分位数可用于估计背景。</translation>
    </message>
    <message>
        <source>The share of the window that lies below the value: 0 is the least, 50 the median.</source>
        <translation>窗口中低于该值的比例：0 为最小值，50 为中值。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>It has both a second image and a value. Unwire the one, or set value to auto.</source>
        <translation>同时指定了第二幅图像和数值。请断开该图像，或将 value 设为 auto。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Calculates with a number or a second image, in floating point, so nothing is clipped.</source>
        <translation>与一个数或第二幅图像进行运算。使用浮点数，因此不会截断。</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>第二幅图像</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>What is done to the first image.</source>
        <translation>对第一幅图像执行的运算。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加上</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Absolute difference</source>
        <translation>绝对差</translation>
    </message>
    <message>
        <source>The lesser</source>
        <translation>取较小值</translation>
    </message>
    <message>
        <source>The greater</source>
        <translation>取较大值</translation>
    </message>
    <message>
        <source>Raise to the power</source>
        <translation>求幂</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>What to calculate with, if there is no second image.</source>
        <translation>没有第二幅图像时，参与运算的数。</translation>
    </message>
    <message>
        <source>Labels cannot be inverted. For their background, threshold them below 1.</source>
        <translation>标签无法反相。如需其背景，请用阈值分割取小于 1 的部分。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Turns dark into bright, and a mask into its complement.</source>
        <translation>将暗变为亮，将掩膜变为其补集。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Stretches two percentiles of each channel to 0 and 1, as float32.</source>
        <translation>将每个通道的两个百分位数拉伸到 0 和 1，输出 float32。</translation>
    </message>
    <message>
        <source>Low percentile</source>
        <translation>低百分位数</translation>
    </message>
    <message>
        <source>The one that becomes 0.</source>
        <translation>映射为 0 的百分位数。</translation>
    </message>
    <message>
        <source>High percentile</source>
        <translation>高百分位数</translation>
    </message>
    <message>
        <source>The one that becomes 1.</source>
        <translation>映射为 1 的百分位数。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Whether values beyond the percentiles become 0 and 1.</source>
        <translation>是否将超出这两个百分位数的值置为 0 和 1。</translation>
    </message>
    <message>
        <source>The image&apos;s type cannot hold a fill of %1. Convert it to float32 first.</source>
        <translation>图像的类型无法表示填充值 %1。请先将其转换为 float32。</translation>
    </message>
    <message>
        <source>Keeps an image only where a mask or labels are set, or only where they are 0.</source>
        <translation>仅保留图像中掩膜或标签不为 0 的部分，或仅保留为 0 的部分。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The side of the mask on which the image stays.</source>
        <translation>保留掩膜哪一侧的图像。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充值</translation>
    </message>
    <message>
        <source>The value of the rest.</source>
        <translation>其余部分的值。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影方式</translation>
    </message>
    <message>
        <source>Flattens a stack or a series along one axis.</source>
        <translation>沿一个轴将堆栈或序列压平。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The axis that goes. Without y the plane is x by z, and without x it is y by z.</source>
        <translation>要消去的轴。消去 y 得到 x × z 平面，消去 x 得到 y × z 平面。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>The first plane that counts, from 0.</source>
        <translation>参与计算的第一个平面，从 0 开始。</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>The last plane that counts.</source>
        <translation>参与计算的最后一个平面。</translation>
    </message>
    <message>
        <source>%1 (%2) must be less than %3 (%4).</source>
        <translation>%1（%2）必须小于 %3（%4）。</translation>
    </message>
    <message>
        <source>The voxels are over 1000 times as long as they are wide. Check the file&apos;s spacing.</source>
        <translation>体素的长度超过宽度的 1000 倍。请检查文件的间距。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fluorescence</source>
        <translation>荧光</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Angiogram</source>
        <translation>血管造影</translation>
    </message>
    <message>
        <source>MRI</source>
        <translation>MRI</translation>
    </message>
    <message>
        <source>CT: bone</source>
        <translation>CT：骨骼</translation>
    </message>
    <message>
        <source>CT: vessels, with contrast</source>
        <translation>CT：血管（增强）</translation>
    </message>
    <message>
        <source>CT: soft tissue</source>
        <translation>CT：软组织</translation>
    </message>
    <message>
        <source>CT: skin</source>
        <translation>CT：皮肤</translation>
    </message>
    <message>
        <source>CT: lungs and airways</source>
        <translation>CT：肺和气道</translation>
    </message>
    <message>
        <source>%1 is %2, but the image&apos;s channels are 0 to %3.</source>
        <translation>%1 为 %2，但图像的通道为 0 到 %3。</translation>
    </message>
    <message>
        <source>Every channel is hidden. Show at least one.</source>
        <translation>所有通道均已隐藏。请至少显示一个。</translation>
    </message>
    <message>
        <source>The volume is too large for the device&apos;s memory, so it is drawn reduced to %1 voxels.</source>
        <translation>体数据超出了设备的内存容量，因此缩小到 %1 体素后绘制。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>How the values along each ray become a colour. For the minimum, clip away what lies round the specimen.</source>
        <translation>如何将每条光线上的值合成为颜色。使用最小值时，请剪切掉样本周围的部分。</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>明暗着色</translation>
    </message>
    <message>
        <source>Maximum intensity</source>
        <translation>最大强度</translation>
    </message>
    <message>
        <source>Minimum intensity</source>
        <translation>最小强度</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Isosurface</source>
        <translation>等值面</translation>
    </message>
    <message>
        <source>Path traced</source>
        <translation>路径追踪</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Supplies the levels and curves that are left on auto. Those for CT expect Hounsfield units.</source>
        <translation>为设为自动的阈值和曲线提供取值。CT 预设要求数据为亨氏单位（HU）。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much light the thickness of one voxel stops, from low to high.</source>
        <translation>一个体素的厚度阻挡多少光，从下限到上限。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colours from low to high.</source>
        <translation>从下限到上限的颜色。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The value on the surface. Auto is the preset&apos;s, or else Otsu&apos;s threshold.</source>
        <translation>表面处的值。自动时取预设的值，否则取 Otsu 阈值。</translation>
    </message>
    <message>
        <source>The value at which the curves begin.</source>
        <translation>曲线起点处的值。</translation>
    </message>
    <message>
        <source>The value at which the curves end.</source>
        <translation>曲线终点处的值。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Each voxel stops as much light as this many would.</source>
        <translation>每个体素阻挡的光相当于多少个体素。</translation>
    </message>
    <message>
        <source>Label channel</source>
        <translation>标签通道</translation>
    </message>
    <message>
        <source>The channel that holds labels: of the Labels input, or of the volume if that input is not wired.</source>
        <translation>包含标签的通道：取自“标签”输入；该输入未连接时取自体数据。</translation>
    </message>
    <message>
        <source>Label opacity</source>
        <translation>标签不透明度</translation>
    </message>
    <message>
        <source>How much light the thickness of one labelled voxel stops.</source>
        <translation>一个带标签体素的厚度阻挡多少光。</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Light right</source>
        <translation>光源右偏</translation>
    </message>
    <message>
        <source>How many degrees the light stands to the right of the camera.</source>
        <translation>光源位于相机右侧多少度。</translation>
    </message>
    <message>
        <source>Light up</source>
        <translation>光源上偏</translation>
    </message>
    <message>
        <source>How many degrees the light stands above the camera.</source>
        <translation>光源位于相机上方多少度。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Light that reaches everything alike.</source>
        <translation>均匀照到各处的光。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Light on what faces the lamp or the camera.</source>
        <translation>朝向光源或相机的表面所受的光。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>The strength of the lamp, which casts shadows.</source>
        <translation>光源的强度，该光源会投下阴影。</translation>
    </message>
    <message>
        <source>Light size</source>
        <translation>光源大小</translation>
    </message>
    <message>
        <source>The lamp&apos;s radius, in radii of the volume. A larger one softens the shadows.</source>
        <translation>光源的半径，以体数据半径为单位。越大阴影越柔和。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空光</translation>
    </message>
    <message>
        <source>The light of the surroundings, from above.</source>
        <translation>来自上方的环境光。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面光</translation>
    </message>
    <message>
        <source>The light of the surroundings, from below.</source>
        <translation>来自下方的环境光。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Lets what is in shadow show in its own colour. It lights nothing else.</source>
        <translation>使阴影中的部分显出自身颜色，但不会照亮其他部分。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>The strength of highlights.</source>
        <translation>高光的强度。</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>More makes highlights smaller.</source>
        <translation>越大高光越小。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Brightens the volume by this many stops.</source>
        <translation>将体数据提亮的挡数。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>From black to white. It sheds no light.</source>
        <translation>从黑到白。背景不发光。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>The rays for each pixel. More smooth edges and noise. Auto is 256 for path tracing, and else 1.</source>
        <translation>每个像素的光线数。越多，边缘越平滑、噪声越少。自动时路径追踪为 256，其他为 1。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The distance between a ray&apos;s samples, in shortest sides of a voxel.</source>
        <translation>光线上采样点的间隔，以体素的最短边为单位。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹次数</translation>
    </message>
    <message>
        <source>How often light may scatter on its way.</source>
        <translation>光在传播途中最多散射的次数。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another gives other noise.</source>
        <translation>不同的种子产生不同的噪声。</translation>
    </message>
    <message>
        <source>Ray cast</source>
        <translation>光线投射</translation>
    </message>
    <message>
        <source>Shows a volume in 3D, as an RGB picture.</source>
        <translation>以 3D 方式显示体数据，输出 RGB 图片。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体数据</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x 起点</translation>
    </message>
    <message>
        <source>y from</source>
        <translation>y 起点</translation>
    </message>
    <message>
        <source>z from</source>
        <translation>z 起点</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x 终点</translation>
    </message>
    <message>
        <source>y to</source>
        <translation>y 终点</translation>
    </message>
    <message>
        <source>z to</source>
        <translation>z 终点</translation>
    </message>
    <message>
        <source>A side of the clip box, as a share of the volume.</source>
        <translation>剪切框一个面的位置，以占体数据的比例表示。</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>剪切框</translation>
    </message>
    <message>
        <source>Draws only a box of the volume.</source>
        <translation>仅绘制体数据中的一个框形范围。</translation>
    </message>
    <message>
        <source>The clip plane faces a camera at this angle, and cuts away what lies on that side.</source>
        <translation>剪切平面朝向位于此角度的相机，并切去该侧的部分。</translation>
    </message>
    <message>
        <source>Clip plane</source>
        <translation>剪切平面</translation>
    </message>
    <message>
        <source>Cuts the volume open.</source>
        <translation>剖开体数据。</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>From the volume&apos;s centre to the clip plane, in radii of the volume. Less cuts deeper.</source>
        <translation>体数据中心到剪切平面的距离，以体数据半径为单位。越小切得越深。</translation>
    </message>
    <message>
        <source>Shifts the volume, in heights of the picture at a zoom of 1.</source>
        <translation>平移体数据，以缩放为 1 时的图片高度为单位。</translation>
    </message>
    <message>
        <source>The size of the saved picture. The canvas draws at its own size.</source>
        <translation>所保存图片的尺寸。画布按自身尺寸绘制。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>How far the camera has gone round to the right.</source>
        <translation>相机向右环绕的角度。</translation>
    </message>
    <message>
        <source>How far the camera has risen.</source>
        <translation>相机升高的角度。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Magnifies the picture without moving the camera.</source>
        <translation>放大图片而不移动相机。</translation>
    </message>
    <message>
        <source>Orthographic rays are parallel, so sizes do not depend on depth.</source>
        <translation>正交投影的光线互相平行，因此大小与深度无关。</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>From the camera to the volume&apos;s centre, in longest sides of the volume. Auto fits all of it.</source>
        <translation>相机到体数据中心的距离，以体数据的最长边为单位。自动时恰好容纳全部。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>The angle from the picture&apos;s top to its bottom.</source>
        <translation>图片顶部到底部的张角。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>The lens&apos;s radius, as a share of the distance in focus. More blurs what is nearer or farther.</source>
        <translation>镜头半径，以占对焦距离的比例表示。越大，较近或较远处越模糊。</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>焦点</translation>
    </message>
    <message>
        <source>How far behind the volume&apos;s centre it is sharp, in radii of the volume.</source>
        <translation>清晰处位于体数据中心之后多远，以体数据半径为单位。</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Outlines the volume, or its clip box.</source>
        <translation>绘出体数据或其剪切框的轮廓。</translation>
    </message>
    <message>
        <source>Axis marker</source>
        <translation>坐标轴标记</translation>
    </message>
    <message>
        <source>Points along x, y and z, or to the patient&apos;s right, anterior and superior.</source>
        <translation>指向 x、y 和 z，或患者的右、前、上方。</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>In perspective, it holds at the depth of the volume&apos;s centre.</source>
        <translation>透视投影时，仅在体数据中心所在的深度处准确。</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>How values between the voxels are found. Labels and masks always take the nearest.</source>
        <translation>如何求体素之间的值。标签和掩膜始终使用最近邻。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>A new voxel would be %1 old ones long, and the limits are 1/%2 and %2.</source>
        <translation>新体素的长度将是原体素的 %1 倍，而允许的范围为 1/%2 到 %2。</translation>
    </message>
    <message>
        <source>A new voxel would cover more than %1 old ones. Resample twice, or project.</source>
        <translation>一个新体素将覆盖超过 %1 个原体素。请分两次重采样，或使用投影。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>Resizes or bins the image. Larger voxels are the mean of what they cover.</source>
        <translation>缩放图像或合并像素。较大的体素取其所覆盖部分的均值。</translation>
    </message>
    <message>
        <source>Multiplies the number of pixels along x and y.</source>
        <translation>沿 x 和 y 的像素数乘以此值。</translation>
    </message>
    <message>
        <source>Scale in z</source>
        <translation>z 向缩放</translation>
    </message>
    <message>
        <source>Multiplies the number of planes.</source>
        <translation>平面数乘以此值。</translation>
    </message>
    <message>
        <source>Cubic voxels</source>
        <translation>立方体素</translation>
    </message>
    <message>
        <source>Starts from the finest spacing along every axis.</source>
        <translation>各轴均以最小的间距为基准。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Starts from this spacing along every axis, such as 1mm. Auto keeps the image&apos;s own.</source>
        <translation>各轴均以此间距为基准，如 1mm。自动时保持图像自身的间距。</translation>
    </message>
    <message>
        <source>An oblique plane needs the spacing along %1, which the image does not state. Give it as a correction.</source>
        <translation>斜切面需要沿 %1 的间距，而图像未标明。请通过校正给出。</translation>
    </message>
    <message>
        <source>Reslice</source>
        <translation>重切片</translation>
    </message>
    <message>
        <source>Cuts a volume into planes in another direction, which may be oblique.</source>
        <translation>沿另一方向将体数据切成平面，可以斜切。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>The axes that become x and y, before they are turned.</source>
        <translation>旋转之前作为 x 和 y 的轴。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>First turns the plane&apos;s y towards its z.</source>
        <translation>首先将平面的 y 轴转向其 z 轴。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>偏转</translation>
    </message>
    <message>
        <source>Then turns the plane&apos;s x towards its z.</source>
        <translation>然后将平面的 x 轴转向其 z 轴。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自旋</translation>
    </message>
    <message>
        <source>Last turns the plane&apos;s x towards its y.</source>
        <translation>最后将平面的 x 轴转向其 y 轴。</translation>
    </message>
    <message>
        <source>The value where an oblique plane reaches beyond the volume.</source>
        <translation>斜切面超出体数据之处的值。</translation>
    </message>
    <message>
        <source>More than the radius of the largest object that is to stay.</source>
        <translation>应大于要保留的最大对象的半径。</translation>
    </message>
    <message>
        <source>Subtract background</source>
        <translation>扣除背景</translation>
    </message>
    <message>
        <source>Takes away uneven light and haze, as float32.</source>
        <translation>去除不均匀照明和雾状背景，输出 float32。</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>亮背景</translation>
    </message>
    <message>
        <source>For dark objects, which come out bright.</source>
        <translation>用于暗对象，结果中对象变亮。</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>扣除背景后的图像，或背景本身。</translation>
    </message>
    <message>
        <source>Corrected image</source>
        <translation>校正后的图像</translation>
    </message>
    <message>
        <source>Erodes: the least value of each window.</source>
        <translation>腐蚀：取每个窗口的最小值。</translation>
    </message>
    <message>
        <source>Dilates: the greatest value of each window.</source>
        <translation>膨胀：取每个窗口的最大值。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开运算</translation>
    </message>
    <message>
        <source>Removes bright detail that is smaller than the window.</source>
        <translation>去除小于窗口的亮细节。</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>闭运算</translation>
    </message>
    <message>
        <source>Fills dark gaps that are smaller than the window.</source>
        <translation>填充小于窗口的暗间隙。</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>顶帽变换</translation>
    </message>
    <message>
        <source>Keeps bright detail that is smaller than the window.</source>
        <translation>保留小于窗口的亮细节。</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s standard deviation in x and y.</source>
        <translation>高斯函数在 x 和 y 方向的标准差。</translation>
    </message>
    <message>
        <source>Sigma in z</source>
        <translation>z 向 Sigma</translation>
    </message>
    <message>
        <source>Its standard deviation across planes. With 0, each plane is filtered by itself.</source>
        <translation>跨平面的标准差。为 0 时，各平面单独滤波。</translation>
    </message>
    <message>
        <source>A sigma below 0.3 pixels is too fine to find a curvature with.</source>
        <translation>Sigma 小于 0.3 像素时过小，无法求曲率。</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>高斯模糊</translation>
    </message>
    <message>
        <source>Smooths noise away, and fine detail with it.</source>
        <translation>平滑掉噪声，细节也随之减少。</translation>
    </message>
    <message>
        <source>Box blur</source>
        <translation>方框模糊</translation>
    </message>
    <message>
        <source>The mean of each window.</source>
        <translation>取每个窗口的均值。</translation>
    </message>
    <message>
        <source>Unsharp mask</source>
        <translation>USM 锐化</translation>
    </message>
    <message>
        <source>Sharpens: adds what a Gaussian blur would take away.</source>
        <translation>锐化：叠加高斯模糊会去掉的那部分细节。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many times the detail is added.</source>
        <translation>叠加细节的倍数。</translation>
    </message>
    <message>
        <source>Difference of Gaussians</source>
        <translation>高斯差分</translation>
    </message>
    <message>
        <source>Keeps detail of one size: a blur minus a wider one, as float32.</source>
        <translation>保留某一尺度的细节：用一次模糊减去更宽的模糊，输出 float32。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>How many times wider the second blur is.</source>
        <translation>第二次模糊的宽度是第一次的多少倍。</translation>
    </message>
    <message>
        <source>Laplacian of Gaussian</source>
        <translation>高斯拉普拉斯</translation>
    </message>
    <message>
        <source>The curvature at one scale, as float32. It is negative in bright blobs.</source>
        <translation>某一尺度下的曲率，输出 float32。在亮斑内为负值。</translation>
    </message>
    <message>
        <source>Sobel</source>
        <translation>Sobel</translation>
    </message>
    <message>
        <source>Finds edges: the slope of the image, from unnormalised 1-2-1 kernels, as float32.</source>
        <translation>检测边缘：用未归一化的 1-2-1 卷积核求图像的梯度，输出 float32。</translation>
    </message>
    <message>
        <source>The slope&apos;s steepness, or its signed part along one axis.</source>
        <translation>梯度的幅值，或其沿某一轴的带符号分量。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>沿 x</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>沿 y</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>沿 z</translation>
    </message>
    <message>
        <source>Whether the kernels reach into the neighbouring planes.</source>
        <translation>卷积核是否延伸到相邻平面。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>A factor on the result.</source>
        <translation>结果所乘的系数。</translation>
    </message>
    <message>
        <source>The spots&apos; size: about 0.4 of their width at half height.</source>
        <translation>斑点的大小：约为其半高宽的 0.4 倍。</translation>
    </message>
    <message>
        <source>Their size across planes: by default the same length, and one plane at least. With 0, each plane has its own spots.</source>
        <translation>斑点跨平面的大小：默认取相同长度，且至少为一个平面。为 0 时，各平面单独查找斑点。</translation>
    </message>
    <message>
        <source>Find spots</source>
        <translation>查找斑点</translation>
    </message>
    <message>
        <source>Numbers the centres of small blobs: the peaks of a Laplacian of Gaussian.</source>
        <translation>为小斑点的中心编号，即高斯拉普拉斯的峰值。</translation>
    </message>
    <message>
        <source>The least response, which is about half of a spot&apos;s height. By default it is well above the noise.</source>
        <translation>最低响应值，响应约为斑点高度的一半。默认远高于噪声。</translation>
    </message>
    <message>
        <source>Dark spots</source>
        <translation>暗斑点</translation>
    </message>
    <message>
        <source>Finds dark spots on a bright ground.</source>
        <translation>查找亮背景上的暗斑点。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值分割</translation>
    </message>
    <message>
        <source>Makes a mask of what is brighter than a level.</source>
        <translation>将亮度高于阈值的部分生成掩膜。</translation>
    </message>
    <message>
        <source>How the level is found. Otsu&apos;s suits two clear classes; Li&apos;s and the triangle also take faint objects, and Yen&apos;s only bright ones. A local level follows uneven light.</source>
        <translation>确定阈值的方法。Otsu 法适用于界限分明的两类；Li 法和三角法还会纳入较暗的对象，Yen 法只取明亮的对象。局部阈值可适应不均匀照明。</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Li</source>
        <translation>Li</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角法</translation>
    </message>
    <message>
        <source>Yen</source>
        <translation>Yen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Values above it are in the mask. Setting it makes the method manual.</source>
        <translation>高于此值的部分属于掩膜。设置此值后，方法将变为手动。</translation>
    </message>
    <message>
        <source>How far a pixel must stand out from the Gaussian mean around it.</source>
        <translation>像素须偏离其周围高斯加权均值多少。</translation>
    </message>
    <message>
        <source>Dark objects</source>
        <translation>暗对象</translation>
    </message>
    <message>
        <source>Takes the other side of the level.</source>
        <translation>取阈值的另一侧。</translation>
    </message>
    <message>
        <source>Tone map</source>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Compresses a high dynamic range into a picture that a screen can show.</source>
        <translation>将高动态范围压缩为屏幕可显示的图片。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>The curve. Pattanaik&apos;s adapts to each pixel&apos;s neighbours; the others are the same everywhere.</source>
        <translation>映射曲线。Pattanaik 会适应每个像素的邻域；其他算子在各处均相同。</translation>
    </message>
    <message>
        <source>Reinhard</source>
        <translation>Reinhard</translation>
    </message>
    <message>
        <source>Pattanaik</source>
        <translation>Pattanaik</translation>
    </message>
    <message>
        <source>ACES film</source>
        <translation>ACES 胶片</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Each stop doubles the light. Pattanaik&apos;s operator does not depend on it.</source>
        <translation>每增加一挡，光量加倍。Pattanaik 算子不受其影响。</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>挡</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白点</translation>
    </message>
    <message>
        <source>The luminance that becomes white, on a scale where the scene&apos;s average is 0.18.</source>
        <translation>映射为白色的亮度，以场景平均亮度为 0.18 计。</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>The weight of the mean luminance. More makes the picture darker.</source>
        <translation>平均亮度的权重。越大图片越暗。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>The exponent on each colour&apos;s share of the luminance.</source>
        <translation>各颜色与亮度之比的指数。</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>A small number that keeps the logarithm finite.</source>
        <translation>使对数保持有限的一个很小的数。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Split objects</source>
        <translation>拆分对象</translation>
    </message>
    <message>
        <source>Numbers the objects of a mask, and parts those that touch where they are narrow.</source>
        <translation>为掩膜中的对象编号，并在狭窄处分开粘连的对象。</translation>
    </message>
    <message>
        <source>Prominence</source>
        <translation>显著度</translation>
    </message>
    <message>
        <source>By what share a waist must be narrower than the smaller part. Raise it for fewer cuts.</source>
        <translation>颈部须比较小的一侧窄多大比例。调高可减少切分。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The sigma that evens out ragged outlines: by default half the largest spacing.</source>
        <translation>用于平滑毛糙轮廓的 Sigma：默认为最大间距的一半。</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Parts whose centres are this near stay together.</source>
        <translation>中心距离在此范围内的部分不会被分开。</translation>
    </message>
    <message>
        <source>The relief has %1 channels. Wire it to a node that has one.</source>
        <translation>地形图有 %1 个通道。请将其连接到单通道的节点。</translation>
    </message>
    <message>
        <source>Seeded watershed</source>
        <translation>种子分水岭</translation>
    </message>
    <message>
        <source>Grows seeds through an image until they meet on its ridges, as from nuclei to membranes.</source>
        <translation>让种子在图像中生长，直至在脊线上相遇，如从细胞核生长到细胞膜。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>地形图</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>漫水方向</translation>
    </message>
    <message>
        <source>From dark, objects meet on bright lines. From bright, they meet in dark gaps.</source>
        <translation>从暗处开始，对象在亮线处相遇；从亮处开始，则在暗间隙处相遇。</translation>
    </message>
    <message>
        <source>From dark to bright</source>
        <translation>从暗到亮</translation>
    </message>
    <message>
        <source>From bright to dark</source>
        <translation>从亮到暗</translation>
    </message>
    <message>
        <source>Both of its inputs are the same image. Choose the second.</source>
        <translation>两个输入是同一幅图像。请选择第二个输入。</translation>
    </message>
    <message>
        <source>%1 cannot hold the label %2, so objects would be joined. Convert to a wider type.</source>
        <translation>%1 无法容纳标签 %2，对象会因此合并。请转换为更宽的类型。</translation>
    </message>
    <message>
        <source>It needs labels, and a filter before it has computed other values from them. Put threshold and label before it, or move that filter.</source>
        <translation>它需要标签，但前面的滤镜已由标签算出了其他数值。请在其前面加上 threshold 和 label，或移动该滤镜。</translation>
    </message>
    <message>
        <source>Adds to a mask, or to each labelled object, all that it encloses.</source>
        <translation>将掩膜或每个已标记对象所包围的区域并入其中。</translation>
    </message>
    <message>
        <source>Each value is subtracted from this one: by default the type&apos;s white, or 1 for floats and masks.</source>
        <translation>用此值减去每个数值：默认为该类型的白色值，浮点数和掩膜则为 1。</translation>
    </message>
    <message>
        <source>May be empty</source>
        <translation>可以为空</translation>
    </message>
    <message>
        <source>Where the values make no two classes, as in an empty well, only what stands far out of the background counts.</source>
        <translation>当数值不能分为两类时（例如空孔），只计入远高于背景的部分。</translation>
    </message>
    <message>
        <source>Images meet by position. Turn it off only if this file&apos;s is wrong: its pixels are then paired as they are stored.</source>
        <translation>图像按位置对应。仅当此文件的位置有误时才关闭：届时其像素按存储顺序配对。</translation>
    </message>
    <message>
        <source>Keep its place</source>
        <translation>保持位置</translation>
    </message>
    <message>
        <source>Turned off, the box moves to where the image begins. That pairs the halves of a split view.</source>
        <translation>关闭后，裁剪框移到图像的起点，可用于配对分屏图像的两半。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The image and the PSF have different spacings along %1. Resample the PSF.</source>
        <translation>图像与 PSF 沿 %1 的间距不同。请对 PSF 重采样。</translation>
    </message>
    <message>
        <source>Its centroid in the file&apos;s own space, which is LPS for a patient.</source>
        <translation>其在文件自身空间中的质心；患者数据为 LPS。</translation>
    </message>
    <message>
        <source>The labels reach beyond the intensities, and only what lies within those is measured.</source>
        <translation>标签超出了强度图像的范围，只测量位于其内的部分。</translation>
    </message>
    <message>
        <source>Whether this slot is drawn. Auto draws up to four channels, unless the first slot names its own.</source>
        <translation>是否绘制此槽位。自动时最多绘制四个通道，除非第一个槽位指定了自己的通道。</translation>
    </message>
    <message>
        <source>This slot&apos;s channel, counted from 0. Auto takes the next that no slot has.</source>
        <translation>此槽位的通道，从 0 计数。自动时取下一个未被占用的通道。</translation>
    </message>
    <message>
        <source>It takes its grid from like, so it cannot also have a scale or a spacing.</source>
        <translation>它的网格取自 like，因此不能再设缩放或间距。</translation>
    </message>
    <message>
        <source>On the grid of</source>
        <translation>网格取自</translation>
    </message>
    <message>
        <source>The labels were taken onto the intensities&apos; coarser grid, so objects smaller than its voxels may be missing.</source>
        <translation>标签已移到强度图像较粗的网格上，小于其体素的对象可能缺失。</translation>
    </message>
    <message>
        <source>Pearson&apos;s correlation of the two channels.</source>
        <translation>两个通道的 Pearson 相关系数。</translation>
    </message>
    <message>
        <source>The share of the first channel that lies where the second is above its level.</source>
        <translation>第一通道中位于第二通道高于其阈值之处的比例。</translation>
    </message>
    <message>
        <source>The share of the second channel that lies where the first is above its level.</source>
        <translation>第二通道中位于第一通道高于其阈值之处的比例。</translation>
    </message>
    <message>
        <source>The first channel&apos;s level.</source>
        <translation>第一通道的阈值。</translation>
    </message>
    <message>
        <source>The second channel&apos;s level.</source>
        <translation>第二通道的阈值。</translation>
    </message>
    <message>
        <source>It needs channel %1, and the image has %2, counted from 0. Merge the channels first.</source>
        <translation>它需要通道 %1，而图像有 %2 个（从 0 计数）。请先合并通道。</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>从 0 计数。</translation>
    </message>
    <message>
        <source>Above it, the channel counts as present. By default it is Costes&apos;s.</source>
        <translation>高于此值即视为该通道存在。默认采用 Costes 阈值。</translation>
    </message>
    <message>
        <source>Colocalisation</source>
        <translation>共定位</translation>
    </message>
    <message>
        <source>Makes a table of Pearson&apos;s and Manders&apos;s coefficients of two channels, for the image or each object.</source>
        <translation>为整幅图像或每个对象生成两个通道的 Pearson 和 Manders 系数表。</translation>
    </message>
    <message>
        <source>First channel</source>
        <translation>第一通道</translation>
    </message>
    <message>
        <source>Second channel</source>
        <translation>第二通道</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>第一阈值</translation>
    </message>
    <message>
        <source>Second level</source>
        <translation>第二阈值</translation>
    </message>
    <message>
        <source>It is computed by a formula.</source>
        <translation>由公式计算得出。</translation>
    </message>
    <message>
        <source>Compute a column</source>
        <translation>计算一列</translation>
    </message>
    <message>
        <source>Adds a column to a table, such as a ratio or a class, by a formula of its others.</source>
        <translation>按其他列的公式向表格添加一列，例如比值或类别。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>That of the new column.</source>
        <translation>新列的名称。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Such as mean_c1/mean_c0, or if(size &gt; 50, &quot;large&quot;, &quot;small&quot;).</source>
        <translation>例如 mean_c1/mean_c0 或 if(size &gt; 50, &quot;large&quot;, &quot;small&quot;)。</translation>
    </message>
    <message>
        <source>A comma parts a function&apos;s arguments. Write numbers with a decimal point.</source>
        <translation>逗号用于分隔函数的参数。请用小数点书写数字。</translation>
    </message>
    <message>
        <source>An operator is missing.</source>
        <translation>缺少运算符。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>嵌套过深。</translation>
    </message>
    <message>
        <source>This is no number.</source>
        <translation>这不是数字。</translation>
    </message>
    <message>
        <source>A number, a column or a bracket is missing.</source>
        <translation>缺少数字、列或括号。</translation>
    </message>
    <message>
        <source>%1 does not take %2 arguments.</source>
        <translation>%1 不接受 %2 个参数。</translation>
    </message>
    <message>
        <source>There is no function “%1”. %2</source>
        <translation>没有函数“%1”。%2</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>缺少右括号。</translation>
    </message>
    <message>
        <source>In “%1▸%2”: %3</source>
        <translation>在“%1▸%2”中：%3</translation>
    </message>
    <message>
        <source>A formula can have at most %1 letters.</source>
        <translation>公式最多可有 %1 个字符。</translation>
    </message>
    <message>
        <source>It needs a table with a row for each object.</source>
        <translation>它需要每个对象一行的表格。</translation>
    </message>
    <message>
        <source>Join tables</source>
        <translation>连接表格</translation>
    </message>
    <message>
        <source>Adds another table&apos;s columns to the row of the same object, such as its cytoplasm&apos;s to a nucleus.</source>
        <translation>把另一表格的列添加到同一对象的行中，例如把细胞质的列添加给细胞核。</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>另一表格</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>It goes before the names of the other table&apos;s columns.</source>
        <translation>加在另一表格的列名之前。</translation>
    </message>
    <message>
        <source>Paint a column</source>
        <translation>绘制一列</translation>
    </message>
    <message>
        <source>Makes an image in which each object has its value from a table, as float32.</source>
        <translation>生成一幅 float32 图像，其中每个对象取其在表格中的值。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The one whose values the objects get.</source>
        <translation>对象取其值的那一列。</translation>
    </message>
    <message>
        <source>The group&apos;s mean.</source>
        <translation>该组的平均值。</translation>
    </message>
    <message>
        <source>The group&apos;s median.</source>
        <translation>该组的中位数。</translation>
    </message>
    <message>
        <source>The group&apos;s standard deviation, over n − 1.</source>
        <translation>该组的标准差（除以 n − 1）。</translation>
    </message>
    <message>
        <source>The group&apos;s sum.</source>
        <translation>该组的总和。</translation>
    </message>
    <message>
        <source>How many rows the group has.</source>
        <translation>该组的行数。</translation>
    </message>
    <message>
        <source>Summarise</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Counts the rows of each group, such as a well, with means and medians. In a batch it takes all images.</source>
        <translation>统计每组（例如每个孔）的行数，并给出平均值和中位数。批处理时涵盖所有图像。</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Columns, with semicolons between them. With none, all rows are one group.</source>
        <translation>用分号分隔的列。留空时所有行为一组。</translation>
    </message>
    <message>
        <source>Statistics of</source>
        <translation>统计对象</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Keep where</source>
        <translation>按条件保留</translation>
    </message>
    <message>
        <source>A gate: keeps the rows for which a condition holds, and only their objects.</source>
        <translation>设门：只保留满足条件的行及其对象。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Such as size &gt; 50 and roundness &gt; 0.8. With none, all rows are kept.</source>
        <translation>例如 size &gt; 50 and roundness &gt; 0.8。留空时保留所有行。</translation>
    </message>
    <message>
        <source>{folder} and {name} stand for the opened image&apos;s, so each image can have its own. {name:w1:w2} is its name with w2 in place of w1.</source>
        <translation>{folder} 和 {name} 代表已打开图像的文件夹和名称，因此每幅图像可有自己的文件。{name:w1:w2} 是把名称中的 w1 换成 w2。</translation>
    </message>
    <message>
        <source>Same for all images</source>
        <translation>所有图像相同</translation>
    </message>
    <message>
        <source>Says that this one file is meant for every image, though it is named like one image&apos;s partner.</source>
        <translation>表示这一个文件用于每幅图像，尽管其名称像某幅图像的配对文件。</translation>
    </message>
    <message>
        <source>“%1” is no volume with its unit, such as 200 µm³.</source>
        <translation>“%1”不是带单位的体积，例如 200 µm³。</translation>
    </message>
    <message>
        <source>“%1” is no area with its unit, such as 50 µm².</source>
        <translation>“%1”不是带单位的面积，例如 50 µm²。</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>最小尺寸</translation>
    </message>
    <message>
        <source>An area or a volume with its unit, such as 50 µm². Smaller objects are dropped.</source>
        <translation>带单位的面积或体积，例如 50 µm²。更小的对象会被去除。</translation>
    </message>
    <message>
        <source>Greatest size</source>
        <translation>最大尺寸</translation>
    </message>
    <message>
        <source>An area or a volume with its unit. Larger objects are dropped.</source>
        <translation>带单位的面积或体积。更大的对象会被去除。</translation>
    </message>
    <message>
        <source>The time points of one image are not independent. Compare conditions within each time point instead.</source>
        <translation>同一图像的各时间点并不独立。请改为在每个时间点内比较各条件。</translation>
    </message>
    <message>
        <source>The same, corrected by Holm&apos;s method for all rows.</source>
        <translation>同上，按 Holm 法对所有行校正。</translation>
    </message>
    <message>
        <source>The condition that is compared with the control.</source>
        <translation>与对照比较的条件。</translation>
    </message>
    <message>
        <source>The control.</source>
        <translation>对照。</translation>
    </message>
    <message>
        <source>What both have in common.</source>
        <translation>两者的共同之处。</translation>
    </message>
    <message>
        <source>How many replicates or objects the group has.</source>
        <translation>该组的重复数或对象数。</translation>
    </message>
    <message>
        <source>How many the control has.</source>
        <translation>对照的数量。</translation>
    </message>
    <message>
        <source>The control&apos;s mean.</source>
        <translation>对照的平均值。</translation>
    </message>
    <message>
        <source>The effect: the group&apos;s mean less the control&apos;s.</source>
        <translation>效应：该组平均值减去对照平均值。</translation>
    </message>
    <message>
        <source>An end of the effect&apos;s confidence interval of 95 percent.</source>
        <translation>效应的百分之九十五置信区间的一端。</translation>
    </message>
    <message>
        <source>The two-sided p-value of Welch&apos;s test.</source>
        <translation>Welch 检验的双侧 p 值。</translation>
    </message>
    <message>
        <source>The two-sided p-value of the Mann-Whitney test.</source>
        <translation>Mann-Whitney 检验的双侧 p 值。</translation>
    </message>
    <message>
        <source>Welch&apos;s t.</source>
        <translation>Welch 的 t 值。</translation>
    </message>
    <message>
        <source>Its degrees of freedom.</source>
        <translation>其自由度。</translation>
    </message>
    <message>
        <source>The group&apos;s U.</source>
        <translation>该组的 U 值。</translation>
    </message>
    <message>
        <source>Test conditions</source>
        <translation>检验条件</translation>
    </message>
    <message>
        <source>Tests each condition against a control, by Welch and by Mann-Whitney, on the replicates&apos; means. In a batch it takes all images.</source>
        <translation>基于各重复的平均值，用 Welch 和 Mann-Whitney 检验把每个条件与对照比较。批处理时涵盖所有图像。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>A column; count, for the rows of each image; or a class, as share_COLUMN_CLASS.</source>
        <translation>一列；count 表示每幅图像的行数；或写作 share_COLUMN_CLASS 的类别。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The column that tells them apart.</source>
        <translation>用于区分它们的列。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>By default a condition such as control or DMSO, or else the first.</source>
        <translation>默认是 control 或 DMSO 之类的条件，否则为第一个。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>A column such as t, for each of whose values the conditions are tested.</source>
        <translation>诸如 t 的一列，对其每个值分别检验各条件。</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>The columns that tell them apart. By default it is replicate, the well, or else the image.</source>
        <translation>用于区分它们的列。默认是 replicate、孔，否则为图像。</translation>
    </message>
    <message>
        <source>Test on objects</source>
        <translation>按对象检验</translation>
    </message>
    <message>
        <source>Counts each object as independent, which the cells of one well seldom are.</source>
        <translation>把每个对象视为独立，而同一孔中的细胞很少如此。</translation>
    </message>
    <message>
        <source>%1 is in %2, which cannot be compared with %3.</source>
        <translation>%1 的单位是 %2，无法与 %3 比较。</translation>
    </message>
    <message>
        <source>How many of the group&apos;s rows are of this class.</source>
        <translation>该组中属于此类别的行数。</translation>
    </message>
    <message>
        <source>Columns, with semicolons between them. One of classes gives the share of each.</source>
        <translation>用分号分隔的列。类别列会给出每个类别的比例。</translation>
    </message>
    <message>
        <source>The objects have more than %1 peaks. Smooth them, or crop the image.</source>
        <translation>对象的峰超过 %1 个。请先平滑，或裁剪图像。</translation>
    </message>
    <message>
        <source>The labels were edited by hand, and do not follow later changes of the nodes before.</source>
        <translation>标签已手工编辑，不会随前面节点之后的更改而变化。</translation>
    </message>
    <message>
        <source>Its labels were edited on an image of %1, and this one is %2. Restore that image, or discard the edits.</source>
        <translation>其标签是在 %1 的图像上编辑的，而当前图像为 %2。请恢复那幅图像，或放弃编辑。</translation>
    </message>
    <message>
        <source>Edit labels</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Holds the labels that you paint or correct by hand. An image with no edits passes through.</source>
        <translation>保存手工绘制或修正的标签。未编辑的图像原样通过。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>What is there before the first edit. By default it is the input if that is labels or a mask, and else nothing.</source>
        <translation>首次编辑之前的内容。默认情况下，若输入是标签或掩膜则为输入，否则为空。</translation>
    </message>
    <message>
        <source>The input, as labels</source>
        <translation>输入，作为标签</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The size of its boundary, without where the image&apos;s border cuts it.</source>
        <translation>其边界的大小，不含被图像边缘截断之处。</translation>
    </message>
    <message>
        <source>The object&apos;s class, if it has one.</source>
        <translation>对象的类别（如有）。</translation>
    </message>
    <message>
        <source>The object&apos;s name, if it has one.</source>
        <translation>对象的名称（如有）。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Says how a mask, labels or a level are saved as STL, PLY or OBJ, and shows what is inside.</source>
        <translation>指定如何将掩膜、标签或阈值保存为 STL、PLY 或 OBJ，并显示其内部。</translation>
    </message>
    <message>
        <source>The surface encloses the values above it. By default it is Otsu&apos;s, and a mask or labels need none.</source>
        <translation>表面包围高于该值的部分。默认为 Otsu 阈值；掩膜或标签不需要。</translation>
    </message>
    <message>
        <source>Passes of Taubin&apos;s filter, which keeps the volume. About 20 remove a mask&apos;s steps.</source>
        <translation>Taubin 滤波的次数，该滤波保持体积。约 20 次可去除掩膜的台阶。</translation>
    </message>
    <message>
        <source>Triangles kept</source>
        <translation>保留的三角形</translation>
    </message>
    <message>
        <source>Thins the mesh to this share, as far as its surface moves by less than about a voxel.</source>
        <translation>将网格简化到此比例，前提是表面移动小于约一个体素。</translation>
    </message>
    <message>
        <source>Turns regions into a mask or labels: drawn ones, or those of ImageJ or QuPath.</source>
        <translation>将区域转为掩膜或标签：绘制的区域，或 ImageJ、QuPath 的区域。</translation>
    </message>
    <message>
        <source>Names or classes of regions, or shapes such as “ellipse 10 10 50 30”, with semicolons between them. Left empty, it takes all regions.</source>
        <translation>区域的名称或类别，或“ellipse 10 10 50 30”这样的形状，用分号分隔。留空则取所有区域。</translation>
    </message>
    <message>
        <source>Labels number the regions from 1. Where two overlap, the later one has the pixel, but each is measured whole.</source>
        <translation>标签从 1 起为区域编号。重叠处的像素归后一个区域，但每个区域都被完整测量。</translation>
    </message>
    <message>
        <source>A .roi, .zip or .tif of ImageJ&apos;s, or GeoJSON, whose regions take the place of the drawn ones. {folder} and {name} stand for the opened image&apos;s.</source>
        <translation>ImageJ 的 .roi、.zip、.tif 文件或 GeoJSON，其区域取代绘制的区域。{folder} 和 {name} 代表所打开图像的文件夹和名称。</translation>
    </message>
    <message>
        <source>The image has %1 channels, and the limit is %2.</source>
        <translation>图像有 %1 个通道，上限为 %2。</translation>
    </message>
    <message>
        <source>That classifier is for pixels, and not for objects.</source>
        <translation>该分类器用于像素，而非对象。</translation>
    </message>
    <message>
        <source>The class that it has been given.</source>
        <translation>它被归入的类别。</translation>
    </message>
    <message>
        <source>0 if all trees agree on its class, and 1 if two classes tie.</source>
        <translation>所有树一致时为 0，两个类别票数相同时为 1。</translation>
    </message>
    <message>
        <source>Classify objects</source>
        <translation>对象分类</translation>
    </message>
    <message>
        <source>Learns from a dab on a few objects of each class, and classifies all by their columns.</source>
        <translation>从每个类别的少数对象上的点画学习，并按各列对所有对象分类。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Those that it learns from, with semicolons between them. By default, all numbers but places.</source>
        <translation>用于学习的列，以分号分隔。默认为除位置外的所有数值。</translation>
    </message>
    <message>
        <source>No stroke has the label %1.</source>
        <translation>没有标签为 %1 的笔画。</translation>
    </message>
    <message>
        <source>That classifier is for objects, and not for pixels.</source>
        <translation>该分类器用于对象，而非像素。</translation>
    </message>
    <message>
        <source>Classify pixels</source>
        <translation>像素分类</translation>
    </message>
    <message>
        <source>Learns from a few strokes of each class, by a random forest, and gives each pixel its class.</source>
        <translation>用随机森林从每个类别的少量笔画学习，并给出每个像素的类别。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The doubt is 0 where all trees agree, and 1 where two classes tie.</source>
        <translation>所有树一致处不确定度为 0，两个类别票数相同处为 1。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Probability of one class</source>
        <translation>某一类别的概率</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The label of its strokes.</source>
        <translation>其笔画的标签。</translation>
    </message>
    <message>
        <source>Largest sigma</source>
        <translation>最大 sigma</translation>
    </message>
    <message>
        <source>How far it looks round a pixel. A stored classifier has its own.</source>
        <translation>查看像素周围的范围。已保存的分类器有自己的设置。</translation>
    </message>
    <message>
        <source>Whether it looks into the neighbouring planes. A stored classifier has its own.</source>
        <translation>是否查看相邻平面。已保存的分类器有自己的设置。</translation>
    </message>
    <message>
        <source>Paint strokes of each class, or choose a stored classifier.</source>
        <translation>请为每个类别绘制笔画，或选择已保存的分类器。</translation>
    </message>
    <message>
        <source>That file is no classifier.</source>
        <translation>该文件不是分类器。</translation>
    </message>
    <message>
        <source>The strokes must be labels, whose numbers are the classes.</source>
        <translation>笔画必须是标签，其编号即类别。</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>One that has been trained and stored. An image&apos;s new strokes add to it, for that image.</source>
        <translation>已训练并保存的分类器。图像上的新笔画只对该图像起补充作用。</translation>
    </message>
    <message>
        <source>Choose a BioImage.IO package or an ONNX file.</source>
        <translation>请选择 BioImage.IO 包或 ONNX 文件。</translation>
    </message>
    <message>
        <source>The network takes %1 channels, and the image has %2.</source>
        <translation>网络需要 %1 个通道，而图像有 %2 个。</translation>
    </message>
    <message>
        <source>The network&apos;s last output is number %1.</source>
        <translation>网络的最后一个输出编号为 %1。</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Runs a BioImage.IO package or an ONNX file through ONNX Runtime, as float32.</source>
        <translation>通过 ONNX Runtime 运行 BioImage.IO 包或 ONNX 文件，结果为 float32。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>A package with ONNX weights, whose processing is applied too; or the weights alone.</source>
        <translation>带 ONNX 权重的包（同时应用其处理步骤），或单独的权重文件。</translation>
    </message>
    <message>
        <source>Its number, from 0, if the network has several.</source>
        <translation>网络有多个输出时的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>The diameter comes to %1 pixels, and must be from %2 to %3.</source>
        <translation>直径合 %1 像素，必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Find nuclei</source>
        <translation>查找细胞核</translation>
    </message>
    <message>
        <source>Labels nuclei with the built-in network, in fluorescence or, from RGB, in histology.</source>
        <translation>用内置网络标记细胞核，适用于荧光图像或 RGB 组织学图像。</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>That of a typical nucleus; it need only be roughly right. By default the network finds it.</source>
        <translation>典型细胞核的直径，大致正确即可。默认由网络自行确定。</translation>
    </message>
    <message>
        <source>As labels</source>
        <translation>作为标签</translation>
    </message>
    <message>
        <source>Rounds the values to labels, so that each class has a colour.</source>
        <translation>将数值取整为标签，使每个类别有自己的颜色。</translation>
    </message>
    <message>
        <source>A plane cannot be registered with a stack. Project or crop the stack.</source>
        <translation>平面不能与堆栈配准。请对堆栈做投影或裁剪。</translation>
    </message>
    <message>
        <source>The two planes lie across each other.</source>
        <translation>两个平面互相垂直。</translation>
    </message>
    <message>
        <source>What one image&apos;s values tell of the other&apos;s.</source>
        <translation>一幅图像的数值所含的关于另一幅的信息量。</translation>
    </message>
    <message>
        <source>The share of the smaller image that lies in the other.</source>
        <translation>较小图像位于另一幅图像内的比例。</translation>
    </message>
    <message>
        <source>Fixed channel</source>
        <translation>固定图像通道</translation>
    </message>
    <message>
        <source>The one of the fixed image that it is compared with.</source>
        <translation>固定图像中用于比较的通道。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>配准</translation>
    </message>
    <message>
        <source>Moves an image onto another of the same thing, in any contrast, and gives it that one&apos;s grid.</source>
        <translation>将图像对齐到同一对象的另一幅图像（对比度不限），并采用其网格。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移动图像</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定图像</translation>
    </message>
    <message>
        <source>Move instead</source>
        <translation>改为移动</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>An affine one also stretches and shears.</source>
        <translation>仿射变换还包括拉伸和剪切。</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>仿射</translation>
    </message>
    <message>
        <source>The plane, from 0.</source>
        <translation>平面，从 0 开始。</translation>
    </message>
    <message>
        <source>Where its centre lies in the first frame, from that one&apos;s centre.</source>
        <translation>其中心在第一帧中相对于该帧中心的位置。</translation>
    </message>
    <message>
        <source>How far it is turned, from x towards y.</source>
        <translation>旋转的角度，从 x 转向 y。</translation>
    </message>
    <message>
        <source>How well it matches. A frame that matches none has no numbers.</source>
        <translation>匹配程度。不匹配的帧没有数值。</translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation>稳像</translation>
    </message>
    <message>
        <source>Takes the drift out of a series: aligns each frame with the first. Its table has the drift.</source>
        <translation>去除序列中的漂移：将每一帧与第一帧对齐。其表格给出漂移量。</translation>
    </message>
    <message>
        <source>A rigid motion also turns, about z.</source>
        <translation>刚性运动还包括绕 z 的旋转。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Whether the frames are the time points, or the planes of each.</source>
        <translation>各帧是时间点，还是每个时间点的各平面。</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>With no match</source>
        <translation>不匹配时</translation>
    </message>
    <message>
        <source>What becomes of a frame that matches no other, such as a blank one.</source>
        <translation>如何处理与其他帧均不匹配的帧，例如空白帧。</translation>
    </message>
    <message>
        <source>Report an error</source>
        <translation>报告错误</translation>
    </message>
    <message>
        <source>Move it as the last</source>
        <translation>按上一帧移动</translation>
    </message>
    <message>
        <source>The one that is compared, from 0. All are moved alike.</source>
        <translation>用于比较的通道，从 0 开始。所有通道同样移动。</translation>
    </message>
    <message>
        <source>The object&apos;s number before it was tracked.</source>
        <translation>对象在追踪之前的编号。</translation>
    </message>
    <message>
        <source>Its track&apos;s number, which it now has.</source>
        <translation>其轨迹的编号，即它现在的编号。</translation>
    </message>
    <message>
        <source>The track that has divided into this one, or 0.</source>
        <translation>分裂出此轨迹的轨迹，或 0。</translation>
    </message>
    <message>
        <source>Since it was last seen: for each second or, with no interval, each time point.</source>
        <translation>自上次出现以来：按每秒计；没有时间间隔时按每个时间点计。</translation>
    </message>
    <message>
        <source>How far it has come since its track began.</source>
        <translation>自轨迹开始以来经过的路程。</translation>
    </message>
    <message>
        <source>The unit of its lengths.</source>
        <translation>其长度的单位。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Follows objects through time, with gaps and divisions, and numbers them by their tracks.</source>
        <translation>随时间追踪对象（含间断和分裂），并按轨迹编号。</translation>
    </message>
    <message>
        <source>Longest step</source>
        <translation>最大步长</translation>
    </message>
    <message>
        <source>From one time point to the next. By default it follows from the objects&apos; sizes and distances.</source>
        <translation>相邻时间点之间的距离。默认由对象的大小和间距得出。</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>最长间断</translation>
    </message>
    <message>
        <source>At how many time points in a row an object may be missing.</source>
        <translation>对象可以连续缺失多少个时间点。</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Whether an object may divide in two. That ends its track, and begins two.</source>
        <translation>对象是否可以一分为二。分裂会结束其轨迹并开始两条新轨迹。</translation>
    </message>
    <message>
        <source>Channel %1 is no brighter than the background at t = %2.</source>
        <translation>通道 %1 在 t = %2 处不比背景亮。</translation>
    </message>
    <message>
        <source>Correct bleaching</source>
        <translation>漂白校正</translation>
    </message>
    <message>
        <source>Brightens each time point of each channel to make up for its fading, as float32.</source>
        <translation>提高每个通道各时间点的亮度以补偿衰减，结果为 float32。</translation>
    </message>
    <message>
        <source>A fitted decay keeps a brief rise of the whole image, which equal means would hide.</source>
        <translation>拟合衰减可保留整幅图像的短暂升高，而均值相等会将其掩盖。</translation>
    </message>
    <message>
        <source>Exponential decay</source>
        <translation>指数衰减</translation>
    </message>
    <message>
        <source>Equal means</source>
        <translation>均值相等</translation>
    </message>
    <message>
        <source>The value with no light, such as the camera&apos;s offset. It does not fade.</source>
        <translation>无光时的数值，例如相机偏置。它不会衰减。</translation>
    </message>
    <message>
        <source>The channel is its own reference. Choose another.</source>
        <translation>该通道以自身为参考。请另选一个。</translation>
    </message>
    <message>
        <source>How far the channel is moved.</source>
        <translation>通道移动的距离。</translation>
    </message>
    <message>
        <source>The two channels have too little in common. Find the shift on beads, and enter it.</source>
        <translation>两个通道的共同之处太少。请用微球测出偏移后输入。</translation>
    </message>
    <message>
        <source>The one that is moved, from 0.</source>
        <translation>要移动的通道，从 0 起。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>The channel that it is laid on.</source>
        <translation>要对齐到的通道。</translation>
    </message>
    <message>
        <source>Align a channel</source>
        <translation>对齐通道</translation>
    </message>
    <message>
        <source>Shifts one channel onto another. Its table has the shift.</source>
        <translation>将一个通道平移到另一个上。其表格给出偏移。</translation>
    </message>
    <message>
        <source>To be found, the shift needs things that show in both channels, such as beads.</source>
        <translation>要测出偏移，需要在两个通道中都可见的物体，如微球。</translation>
    </message>
    <message>
        <source>Find the shift</source>
        <translation>测出偏移</translation>
    </message>
    <message>
        <source>Enter the shift</source>
        <translation>输入偏移</translation>
    </message>
    <message>
        <source>A landmark must be a point or a line.</source>
        <translation>标志点必须是点或线。</translation>
    </message>
    <message>
        <source>In a stack, each landmark must lie in one plane.</source>
        <translation>在图像栈中，每个标志点必须位于一个平面内。</translation>
    </message>
    <message>
        <source>Landmarks come in pairs: a place in the moving image, and then the same in the fixed one.</source>
        <translation>标志点成对出现：先是浮动图像中的位置，再是固定图像中的同一位置。</translation>
    </message>
    <message>
        <source>An entry of the matrix from the fixed image&apos;s world to the moving one&apos;s.</source>
        <translation>从固定图像的世界坐标到浮动图像世界坐标的矩阵元素。</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>标志点</translation>
    </message>
    <message>
        <source>Names of points or lines to start from, with semicolons between them: a place in the moving image, and then the same in the fixed one.</source>
        <translation>作为起点的点或线的名称，以分号分隔：先是浮动图像中的位置，再是固定图像中的同一位置。</translation>
    </message>
    <message>
        <source>The two radii make a window of more than %1 voxels. Lower one of them.</source>
        <translation>两个半径构成的窗口超过 %1 个体素。请减小其中之一。</translation>
    </message>
    <message>
        <source>The labels have %1 channels. Choose one first[[, with channel]].</source>
        <translation>标签有 %1 个通道。请先选择一个。</translation>
    </message>
    <message>
        <source>A period of %1 pixels is too long. Resample the image first.</source>
        <translation>%1 像素的周期太长。请先对图像重采样。</translation>
    </message>
    <message>
        <source>The longest period must exceed the shortest, and be 2 pixels or more.</source>
        <translation>最长周期必须大于最短周期，且至少为 2 像素。</translation>
    </message>
    <message>
        <source>Band pass</source>
        <translation>带通</translation>
    </message>
    <message>
        <source>Keeps the structures between two sizes, as float32.</source>
        <translation>保留介于两个尺寸之间的结构，结果为 float32。</translation>
    </message>
    <message>
        <source>Shortest period</source>
        <translation>最短周期</translation>
    </message>
    <message>
        <source>A wave of this length is halved, and shorter ones fade. With 0, all of those stay.</source>
        <translation>此长度的波减半，更短的逐渐消失。为 0 时全部保留。</translation>
    </message>
    <message>
        <source>Longest period</source>
        <translation>最长周期</translation>
    </message>
    <message>
        <source>A wave of this length is halved, and longer ones fade. With 0, all of those stay.</source>
        <translation>此长度的波减半，更长的逐渐消失。为 0 时全部保留。</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>功率谱</translation>
    </message>
    <message>
        <source>The logarithm of each frequency&apos;s power, with the lowest in the middle.</source>
        <translation>各频率功率的对数，最低频率位于中央。</translation>
    </message>
    <message>
        <source>Labels that touch would be joined into one object. Leave out the node that labels or splits them again or, to join them, put a threshold with the level 0 before it.</source>
        <translation>相互接触的标签会合并为一个对象。请去掉再次标记或拆分它们的节点；如要合并，请在其前加一个阈值为 0 的节点。</translation>
    </message>
    <message>
        <source>Its share of the image&apos;s pixels.</source>
        <translation>它占图像像素的比例。</translation>
    </message>
    <message>
        <source>The labels are %1, and the intensities %2. Wire the intensities to a node of the labels&apos; size[[, with intensities=NODE]].</source>
        <translation>标签为 %1，而强度为 %2。请将强度连接到与标签同样大小的节点。</translation>
    </message>
    <message>
        <source>Object %1 lies in several planes. Measure in 3 dimensions[[ (dims=3)]], or label each plane by itself first.</source>
        <translation>对象 %1 位于多个平面中。请以三维测量，或先逐平面标记。</translation>
    </message>
    <message>
        <source>A mask&apos;s objects have no numbers yet. Label or split them first[[, with label or split_objects]].</source>
        <translation>掩膜中的对象还没有编号。请先标记或拆分它们。</translation>
    </message>
    <message>
        <source>The least size[[, min_pixels,]] is %1, which is more than the greatest, %2.</source>
        <translation>最小尺寸为 %1，大于最大尺寸 %2。</translation>
    </message>
    <message>
        <source>All but the extremes are float32. The standard deviation is over n − 1.</source>
        <translation>除极值外均为 float32。标准差按 n − 1 计算。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The finest scale: about half the width of the thinnest line.</source>
        <translation>最细的尺度：约为最细线条宽度的一半。</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>脊线</translation>
    </message>
    <message>
        <source>Brings out lines and tubes, such as neurites and vessels, as float32.</source>
        <translation>突出线状和管状结构（如神经突和血管），结果为 float32。</translation>
    </message>
    <message>
        <source>Frangi&apos;s gives 0 to 1, and passes over blobs. Sato&apos;s follows the line&apos;s brightness.</source>
        <translation>Frangi 法给出 0 到 1 并忽略斑块。Sato 法随线条亮度变化。</translation>
    </message>
    <message>
        <source>Frangi</source>
        <translation>Frangi</translation>
    </message>
    <message>
        <source>Sato</source>
        <translation>Sato</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>尺度数</translation>
    </message>
    <message>
        <source>Each is 1.5 times the one before, and the strongest response counts.</source>
        <translation>每个是前一个的 1.5 倍，取最强的响应。</translation>
    </message>
    <message>
        <source>Dark lines</source>
        <translation>暗线</translation>
    </message>
    <message>
        <source>Finds dark lines on a bright ground.</source>
        <translation>查找亮背景上的暗线。</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Lines with less curvature fade. By default it is half of what the strongest thousandth has.</source>
        <translation>曲率更小的线条会变淡。默认取最强千分之一的一半。</translation>
    </message>
    <message>
        <source>Of all its branches together.</source>
        <translation>其所有分支的总和。</translation>
    </message>
    <message>
        <source>How many lines it has between its ends and junctions.</source>
        <translation>其端点与分叉点之间的线段数。</translation>
    </message>
    <message>
        <source>At how many places three or more branches meet.</source>
        <translation>三条或更多分支相交之处的数目。</translation>
    </message>
    <message>
        <source>How many free ends it has.</source>
        <translation>其自由端的数目。</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Thins a mask to its centre lines. Its table has their lengths, branches, junctions and ends.</source>
        <translation>将掩膜细化为中心线。其表格给出长度、分支、分叉点和端点。</translation>
    </message>
    <message>
        <source>Shortest twig</source>
        <translation>最短细枝</translation>
    </message>
    <message>
        <source>A branch with a free end is cut off if it is shorter, as those from a rough outline are.</source>
        <translation>带自由端且短于此值的分支会被剪去，如粗糙轮廓造成的那些。</translation>
    </message>
    <message>
        <source>The slope along z needs 3 dimensions[[ (dims=3)]].</source>
        <translation>沿 z 的梯度需要三维。</translation>
    </message>
    <message>
        <source>It needs red, green and blue.</source>
        <translation>它需要红、绿、蓝三色。</translation>
    </message>
    <message>
        <source>Separate stains</source>
        <translation>分离染色</translation>
    </message>
    <message>
        <source>Parts a colour picture of a stained section into each stain&apos;s optical density.</source>
        <translation>将染色切片的彩色图像分解为各染料的光密度。</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Haematoxylin becomes channel 0, and the other channel 1.</source>
        <translation>苏木精为通道 0，另一种为通道 1。</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>苏木精和 DAB</translation>
    </message>
    <message>
        <source>Haematoxylin and eosin</source>
        <translation>苏木精和伊红</translation>
    </message>
    <message>
        <source>The value of bare glass. By default it is the type&apos;s greatest, or 1 for floating point.</source>
        <translation>空白玻片的值。默认为该类型的最大值，浮点数则为 1。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>The diameter of the largest ball within a mask that covers each voxel, in the spacing&apos;s unit.</source>
        <translation>掩膜内覆盖各体素的最大球的直径，以间距的单位计。</translation>
    </message>
    <message>
        <source>The manual method needs a level, and the others find their own[[ (value=auto)]].</source>
        <translation>手动方法需要一个阈值，其他方法会自行求出。</translation>
    </message>
    <message>
        <source>It needs one line that lies within a plane of the image.</source>
        <translation>它需要一条位于图像某个平面内的线。</translation>
    </message>
    <message>
        <source>Draw a line, and give its name.</source>
        <translation>请画一条线并给出其名称。</translation>
    </message>
    <message>
        <source>Kymograph</source>
        <translation>时空图</translation>
    </message>
    <message>
        <source>The values along a line, with a row for each time point, as float32.</source>
        <translation>沿一条线的值，每个时间点一行，结果为 float32。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>The name of a line or a polyline, or a shape such as “line 10 10 50 30”.</source>
        <translation>直线或折线的名称，或形如“line 10 10 50 30”的形状。</translation>
    </message>
    <message>
        <source>How many pixels across the line are averaged.</source>
        <translation>垂直于线取平均的像素数。</translation>
    </message>
    <message>
        <source>It needs the table of the node that tracks the objects.</source>
        <translation>它需要追踪对象的那个节点的表格。</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>Draws the way that each tracked object has come, to be shown as a layer.</source>
        <translation>画出每个被追踪对象走过的路径，用作图层显示。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How many time points a tail reaches back.</source>
        <translation>尾迹回溯的时间点数。</translation>
    </message>
    <message>
        <source>Of the line, in pixels.</source>
        <translation>线的宽度，以像素计。</translation>
    </message>
    <message>
        <source>A link that was edited by hand meets no object at t = %1. Undo the change of the labels, or discard the edits.</source>
        <translation>手动编辑的连接在 t = %1 处找不到对象。请撤销对标签的更改，或放弃这些编辑。</translation>
    </message>
    <message>
        <source>The share of that information that a shift of 3 % would lose.</source>
        <translation>平移 3 % 会损失的信息比例。</translation>
    </message>
    <message>
        <source>The images do not match at t = %1: at best %2 % overlap, with %3 bits in common and too little shared detail. Mark landmarks to start from.</source>
        <translation>图像在 t = %1 处不匹配：最多重叠 %2 %，共有 %3 比特，且共同的细节太少。请标出标志点作为起点。</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>The frame at %1 = %2 matches no other. Choose another channel, or have such frames moved as the last[[ (unmatched=keep)]].</source>
        <translation>%1 = %2 处的帧与其他帧都不匹配。请选择另一个通道，或让这类帧随上一帧移动[[（unmatched=keep）]]。</translation>
    </message>
    <message>
        <source>There is only one frame, so nothing is stabilised. For a stack, choose the axis z.</source>
        <translation>只有一帧，因此没有进行稳定。对于堆栈，请选择 z 轴。</translation>
    </message>
    <message>
        <source>There is only one time point, so no bleaching is corrected. If the planes are time, correct the axes.</source>
        <translation>只有一个时间点，因此没有校正漂白。如果各平面代表时间，请更正坐标轴。</translation>
    </message>
    <message>
        <source>%1 needs three channels, and its inputs have %2.</source>
        <translation>%1 需要三个通道，而输入有 %2 个。</translation>
    </message>
    <message>
        <source>All strokes lie too near to a NaN. Lower the largest sigma, or fill those pixels.</source>
        <translation>所有笔画都离 NaN 太近。请减小最大 sigma，或填补这些像素。</translation>
    </message>
    <message>
        <source>It would learn from the strokes themselves. Wire its image to the picture[[, with image=input]].</source>
        <translation>它会从笔画本身学习。请把它的图像连接到原图[[，使用 image=input]]。</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 and %4, but must ascend within 0 to %5 along %6.</source>
        <translation>%1 和 %2 为 %3 和 %4，但沿 %6 必须在 0 到 %5 之间递增。</translation>
    </message>
    <message>
        <source>%1 needs the spacing along %2, which the image does not state. Give it as a correction.</source>
        <translation>%1 需要沿 %2 的间距，但图像没有给出。请以更正的方式提供。</translation>
    </message>
    <message>
        <source>The images have %1 in different units. Correct their spacings, or group by unit too.</source>
        <translation>这些图像的 %1 单位不同。请更正它们的间距，或同时按 unit 分组。</translation>
    </message>
    <message>
        <source>The image is registered onto itself. Put this node after the one that is to move.</source>
        <translation>图像被配准到了它自身。请把此节点放在要移动的节点之后。</translation>
    </message>
    <message>
        <source>The images do not match from these landmarks. Check their order: a place in the moving image, and then the same in the fixed one.</source>
        <translation>从这些标志点出发，图像无法匹配。请检查顺序：先是移动图像中的位置，然后是固定图像中的同一位置。</translation>
    </message>
</context>
<context>
    <name>gpu</name>
    <message>
        <source>CUDA finds no NVIDIA GPU. The CPU can do the work.</source>
        <translation>CUDA 未找到 NVIDIA GPU。可改用 CPU 处理。</translation>
    </message>
    <message>
        <source>There is no NVIDIA driver for CUDA %1. Install or update it, or use the CPU.</source>
        <translation>没有支持 CUDA %1 的 NVIDIA 驱动程序。请安装或更新驱动程序，或使用 CPU。</translation>
    </message>
    <message>
        <source>This Reticle has no CUDA kernels for this GPU. Build it on this computer.</source>
        <translation>此 Reticle 没有适用于此 GPU 的 CUDA 核函数。请在本机上构建。</translation>
    </message>
    <message>
        <source>CUDA failed: %1 (%2, line %3). The CPU can do the work.</source>
        <translation>CUDA 出错：%1（%2，第 %3 行）。可改用 CPU 处理。</translation>
    </message>
    <message>
        <source>The GPU has run out of memory.</source>
        <translation>GPU 显存不足。</translation>
    </message>
    <message>
        <source>cuFFT failed with error %1. The CPU can do the work.</source>
        <translation>cuFFT 出错，错误码为 %1。可改用 CPU 处理。</translation>
    </message>
    <message>
        <source>There is no device cuda:%1. The last GPU is cuda:%2.</source>
        <translation>没有设备 cuda:%1。最后一个 GPU 为 cuda:%2。</translation>
    </message>
    <message>
        <source>Other programs hold all the memory of cuda:%1. Close one, or use the CPU.</source>
        <translation>cuda:%1 的显存已被其他程序占满。请关闭其中一个程序，或使用 CPU。</translation>
    </message>
    <message>
        <source>This needs %1 from the CUDA Toolkit. Install it, or use the CPU.</source>
        <translation>此功能需要 CUDA Toolkit 中的 %1。请安装它，或使用 CPU。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit&apos;s libraries lack %1. Update them, or use the CPU.</source>
        <translation>CUDA Toolkit 的库中缺少 %1。请更新这些库，或使用 CPU。</translation>
    </message>
    <message>
        <source>NVRTC failed: %1.</source>
        <translation>NVRTC 出错：%1。</translation>
    </message>
    <message>
        <source>The kernel must be declared as extern &quot;C&quot; __global__ void filter.</source>
        <translation>核函数必须声明为 extern &quot;C&quot; __global__ void filter。</translation>
    </message>
    <message>
        <source>filter must take an Input and an Output, of %1 bytes each, and then floats and ints.</source>
        <translation>filter 的参数必须先是一个 Input 和一个 Output（各 %1 字节），其后为 float 和 int。</translation>
    </message>
    <message>
        <source>This Reticle was built without CUDA. Install the CUDA Toolkit and build it again.</source>
        <translation>此 Reticle 构建时未启用 CUDA。请安装 CUDA Toolkit 后重新构建。</translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>images of more than five axes</source>
        <translation>超过五个轴的图像</translation>
    </message>
    <message>
        <source>%1 does not say which axis is which. They are taken as %2.</source>
        <translation>%1 未标明各轴的含义，现按 %2 处理。</translation>
    </message>
    <message>
        <source>compressed blocks of 2 GiB or more</source>
        <translation>2 GiB 及以上的压缩块</translation>
    </message>
    <message>
        <source>it does not unpack to the stated size</source>
        <translation>解压后的大小与标明的不符</translation>
    </message>
    <message>
        <source>DICOM sequences that are nested hundreds deep</source>
        <translation>嵌套达数百层的 DICOM 序列</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>其中没有像素</translation>
    </message>
    <message>
        <source>DICOM samples of %1 bits in this form</source>
        <translation>这种形式的 %1 位 DICOM 采样值</translation>
    </message>
    <message>
        <source>the DICOM colour model “%1”</source>
        <translation>DICOM 颜色模型“%1”</translation>
    </message>
    <message>
        <source>the DICOM compression “%1”</source>
        <translation>DICOM 压缩方式“%1”</translation>
    </message>
    <message>
        <source>a frame does not decode as its header describes it</source>
        <translation>某一帧的解码结果与文件头的描述不符</translation>
    </message>
    <message>
        <source>Cannot read %1: it has changed since it was opened. Open it again.</source>
        <translation>无法读取 %1：打开后文件已被更改。请重新打开。</translation>
    </message>
    <message>
        <source>Cannot open %1: this DICOM file holds no image, or is cut short. For a DICOMDIR, name its folder.</source>
        <translation>无法打开 %1：此 DICOM 文件不含图像或不完整。如果是 DICOMDIR，请指定其所在文件夹。</translation>
    </message>
    <message>
        <source>Files of other series were left out: %1. %2</source>
        <translation>已略过 %1 个属于其他序列的文件。%2</translation>
    </message>
    <message>
        <source>DICOM</source>
        <translation>DICOM</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”</source>
        <translation>“%1”不能为“%2”</translation>
    </message>
    <message>
        <source>DICOM files of more than %1 frames</source>
        <translation>超过 %1 帧的 DICOM 文件</translation>
    </message>
    <message>
        <source>whole slides in DICOM</source>
        <translation>DICOM 格式的全切片图像</translation>
    </message>
    <message>
        <source>The spacing of %1 is that of the detector. Lengths in the patient are shorter.</source>
        <translation>%1 的间距是探测器上的间距。患者体内的实际长度更短。</translation>
    </message>
    <message>
        <source>The palette of %1 cannot be read, so it is shown in grey.</source>
        <translation>无法读取 %1 的调色板，因此以灰度显示。</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds integers past 2^53, which float64 would round. Renumber them, or save them with 32 bits.</source>
        <translation>无法读取 %1：其中有超过 2^53 的整数，float64 会将其舍入。请重新编号，或以 32 位保存。</translation>
    </message>
    <message>
        <source>it is named like the DICOM files beside it, but is none</source>
        <translation>其命名方式与旁边的 DICOM 文件相同，却不是 DICOM 文件</translation>
    </message>
    <message>
        <source>Cannot open %1: it lies among more than %2 files, or more than %3 folders deep. Name the folder that holds the images.</source>
        <translation>无法打开 %1：所在位置的文件超过 %2 个，或文件夹深度超过 %3 层。请指定图像所在的文件夹。</translation>
    </message>
    <message>
        <source>Cannot open %1: the folder holds no DICOM images and no numbered planes. Name a file in it.</source>
        <translation>无法打开 %1：文件夹中没有 DICOM 图像，也没有带编号的平面。请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>Images in %1 that belong to no numbered set were left out: %2.</source>
        <translation>已略过 %1 中 %2 幅不属于任何编号组的图像。</translation>
    </message>
    <message>
        <source>The numbers of %1 jump from %2 to %3, so files may be missing.</source>
        <translation>%1 的编号从 %2 跳到了 %3，可能有文件缺失。</translation>
    </message>
    <message>
        <source>The last time point of %1 lacks files, and was left out.</source>
        <translation>%1 的最后一个时间点缺少文件，已略过。</translation>
    </message>
    <message>
        <source>The numbers of %1 make no regular grid. The files are taken as z, in the order of their names.</source>
        <translation>%1 的编号不构成规则网格。现将文件按名称顺序作为 z 轴处理。</translation>
    </message>
    <message>
        <source>Cannot stack %1: it is %2 of %3, but %4 is %5 of %6. Open the files one by one.</source>
        <translation>无法堆叠 %1：它是 %2 的 %3 图像，而 %4 是 %5 的 %6 图像。请逐个打开文件。</translation>
    </message>
    <message>
        <source>The files %1 are stacks themselves, so they are taken as time points.</source>
        <translation>文件 %1 本身就是堆栈，因此按时间点处理。</translation>
    </message>
    <message>
        <source>Each of the files %1 holds several series. The first is taken.</source>
        <translation>文件 %1 各自包含多个序列，现取第一个。</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>more than %1 files</source>
        <translation>超过 %1 个文件</translation>
    </message>
    <message>
        <source>save a smaller part</source>
        <translation>保存较小的一部分</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is left from a longer stack, and would seem to belong to this one. Remove the old files, or choose another name.</source>
        <translation>无法写入 %1：%2 是更长的堆栈遗留的文件，会被误认为属于此堆栈。请删除旧文件，或改用其他名称。</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such sample. Choose from %2.</source>
        <translation>无法打开 %1：没有此示例。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>Cannot write %1: its ending names no image format. End the name with one of %2.</source>
        <translation>无法写入 %1：其扩展名不对应任何图像格式。请使用以下扩展名之一：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: {z}, {c} and {t} belong in the file&apos;s name, not in a folder&apos;s.</source>
        <translation>无法写入 %1：{z}、{c} 和 {t} 应放在文件名中，不能放在文件夹名中。</translation>
    </message>
    <message>
        <source>Cannot open %1 as raw data: its %2 bytes after the offset are no multiple of the %3 that were described. Check the size, the type and the offset.</source>
        <translation>无法将 %1 作为原始数据打开：偏移量之后的 %2 字节不是所描述的 %3 字节的整数倍。请检查尺寸、类型和偏移量。</translation>
    </message>
    <message>
        <source>The last %2 bytes of %1 were left out.</source>
        <translation>已略过 %1 末尾的 %2 字节。</translation>
    </message>
    <message>
        <source>it does not end as one gzip stream of this size does; if it joins several, unpack it with gunzip</source>
        <translation>其结尾与此大小的单个 gzip 流不符；如果它由多个流拼接而成，请用 gunzip 解压</translation>
    </message>
    <message>
        <source>Cannot open %1: it is a folder. Name an image file in it.</source>
        <translation>无法打开 %1：它是文件夹。请指定其中的一个图像文件。</translation>
    </message>
    <message>
        <source>Cannot open %1: it is a device or a pipe. Save the image as a file first.</source>
        <translation>无法打开 %1：它是设备或管道。请先将图像保存为文件。</translation>
    </message>
    <message>
        <source>Cannot open %1: the file is empty. Copy or export it again.</source>
        <translation>无法打开 %1：文件为空。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such file. Check the name.</source>
        <translation>无法打开 %1：文件不存在。请检查名称。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file&apos;s permissions and its disk.</source>
        <translation>无法读取 %1：%2。请检查文件的权限及其所在磁盘。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2 of it must be decoded at once, and this computer has %3. Convert it to an uncompressed or tiled file, which is read in parts.</source>
        <translation>无法打开 %1：必须一次解码其中的 %2，而本机只有 %3 内存。请将其转换为未压缩或分块存储的文件，以便分段读取。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2 If its header is damaged, copy or export it again.</source>
        <translation>无法打开 %1。%2如果其文件头已损坏，请重新复制或导出。</translation>
    </message>
    <message>
        <source>Cannot read %1: the file is cut short, or its header claims more than it holds. Copy or export it again.</source>
        <translation>无法读取 %1：文件不完整，或文件头声明的数据量多于实际内容。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Cannot read %1: the file is damaged or cut short (%2). Copy or export it again.</source>
        <translation>无法读取 %1：文件已损坏或不完整（%2）。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Cannot open %1: Reticle does not read %2. Export the image as a single OME-TIFF file.</source>
        <translation>无法打开 %1，Reticle 不支持读取：%2。请将图像导出为单个 OME-TIFF 文件。</translation>
    </message>
    <message>
        <source>BMP files with unusual bit masks</source>
        <translation>使用特殊位掩码的 BMP 文件</translation>
    </message>
    <message>
        <source>this BMP file&apos;s compression or bit depth</source>
        <translation>此 BMP 文件的压缩方式或位深度</translation>
    </message>
    <message>
        <source>its palette is too long</source>
        <translation>其调色板过长</translation>
    </message>
    <message>
        <source>BMP</source>
        <translation>BMP</translation>
    </message>
    <message>
        <source>The channel “%2” of %1 was left out: its type or sampling differs from the others&apos;.</source>
        <translation>已略过 %1 的通道“%2”：其类型或采样方式与其他通道不同。</translation>
    </message>
    <message>
        <source>deep EXR</source>
        <translation>Deep EXR</translation>
    </message>
    <message>
        <source>OpenEXR</source>
        <translation>OpenEXR</translation>
    </message>
    <message>
        <source>lossless or 12-bit JPEG</source>
        <translation>无损或 12 位 JPEG</translation>
    </message>
    <message>
        <source>CMYK JPEG</source>
        <translation>CMYK JPEG</translation>
    </message>
    <message>
        <source>JPEG</source>
        <translation>JPEG</translation>
    </message>
    <message>
        <source>%1 files past 2 GiB</source>
        <translation>超过 2 GiB 的 %1 文件</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>其像素无法解码</translation>
    </message>
    <message>
        <source>a stack of %1 planes</source>
        <translation>含 %1 个平面的堆栈</translation>
    </message>
    <message>
        <source>this image&apos;s alpha channel</source>
        <translation>此图像的 Alpha 通道</translation>
    </message>
    <message>
        <source>%1 channels that are not red, green and blue</source>
        <translation>并非红、绿、蓝的 %1 个通道</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>as .png</source>
        <translation>保存为 .png</translation>
    </message>
    <message>
        <source>%1 values, only %2</source>
        <translation>类型为 %1 的值（仅支持 %2）</translation>
    </message>
    <message>
        <source>change the type with the convert filter</source>
        <translation>用 convert 滤波器更改类型</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>尺寸为 %1 × %2 像素的图像</translation>
    </message>
    <message>
        <source>as .exr</source>
        <translation>保存为 .exr</translation>
    </message>
    <message>
        <source>%1 is animated. Only its still picture was opened.</source>
        <translation>%1 是动画，仅打开了其静态图片。</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>某个数超出范围</translation>
    </message>
    <message>
        <source>%1 states a scale of %2. The values are as stored, without it.</source>
        <translation>%1 标明的比例系数为 %2，但未被应用。数值保持存储时的原样。</translation>
    </message>
    <message>
        <source>PNM and PFM</source>
        <translation>PNM 和 PFM</translation>
    </message>
    <message>
        <source>PGM</source>
        <translation>PGM</translation>
    </message>
    <message>
        <source>PPM</source>
        <translation>PPM</translation>
    </message>
    <message>
        <source>PFM</source>
        <translation>PFM</translation>
    </message>
    <message>
        <source>a row has the wrong length</source>
        <translation>某一行的长度有误</translation>
    </message>
    <message>
        <source>Radiance files in XYZ colours</source>
        <translation>使用 XYZ 颜色的 Radiance 文件</translation>
    </message>
    <message>
        <source>it states no size</source>
        <translation>未标明尺寸</translation>
    </message>
    <message>
        <source>turned or mirrored Radiance files</source>
        <translation>经旋转或镜像的 Radiance 文件</translation>
    </message>
    <message>
        <source>negative, infinite or NaN values</source>
        <translation>负值、无穷大或 NaN</translation>
    </message>
    <message>
        <source>Radiance HDR</source>
        <translation>Radiance HDR</translation>
    </message>
    <message>
        <source>animated WebP</source>
        <translation>WebP 动画</translation>
    </message>
    <message>
        <source>the colours of fully transparent pixels</source>
        <translation>完全透明像素的颜色</translation>
    </message>
    <message>
        <source>WebP</source>
        <translation>WebP</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 cannot hold %3. Save it as .tif, which keeps everything, or %4.</source>
        <translation>无法写入 %1：%2 无法容纳%3。请保存为可保留全部信息的 .tif，或%4。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Sixty cells in three channels: nuclei, a marker and spots.</source>
        <translation>六十个细胞，含三个通道：细胞核、标记物和斑点。</translation>
    </message>
    <message>
        <source>Head CT</source>
        <translation>头部 CT</translation>
    </message>
    <message>
        <source>A made-up head with skull and vessels, in Hounsfield units.</source>
        <translation>带颅骨和血管的模拟头部，采用亨氏单位（HU）。</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>A scene of high dynamic range, from the sun to deep shadow.</source>
        <translation>从太阳到浓重阴影的高动态范围场景。</translation>
    </message>
    <message>
        <source>Nuclei</source>
        <translation>细胞核</translation>
    </message>
    <message>
        <source>A noisy fluorescence stack of cell nuclei, in micrometres.</source>
        <translation>带噪声的细胞核荧光堆栈，以微米为单位。</translation>
    </message>
    <message>
        <source>The spacing of %1 along %2 was left out: “%3” does not convert to “%4”.</source>
        <translation>已略过 %1 沿 %2 的间距：“%3”无法换算为“%4”。</translation>
    </message>
    <message>
        <source>The image has no spacing along %1, so %2 states %3 there.</source>
        <translation>图像沿 %1 没有间距，因此 %2 中将其记为 %3。</translation>
    </message>
    <message>
        <source>its header makes no sense</source>
        <translation>其文件头无法解析</translation>
    </message>
    <message>
        <source>complex samples, or samples of this width</source>
        <translation>复数采样值，或此位宽的采样值</translation>
    </message>
    <message>
        <source>this TIFF file&apos;s compression</source>
        <translation>此 TIFF 文件的压缩方式</translation>
    </message>
    <message>
        <source>YCbCr or LogLuv colours in TIFF</source>
        <translation>TIFF 中的 YCbCr 或 LogLuv 颜色</translation>
    </message>
    <message>
        <source>TIFF pages that are volumes</source>
        <translation>本身为体数据的 TIFF 页</translation>
    </message>
    <message>
        <source>some of its strips or tiles are missing</source>
        <translation>缺少部分条带或分块</translation>
    </message>
    <message>
        <source>The axes that %1 states do not fit its pages, which were taken as z.</source>
        <translation>%1 标明的轴与其页数不符，现将各页作为 z 轴处理。</translation>
    </message>
    <message>
        <source>stacks whose planes differ in size or type</source>
        <translation>各平面尺寸或类型不同的堆栈</translation>
    </message>
    <message>
        <source>The colours of %1 are CMYK or Lab. Its channels are shown as stored.</source>
        <translation>%1 的颜色为 CMYK 或 Lab。其通道按存储原样显示。</translation>
    </message>
    <message>
        <source>Pages of %1 that are previews or belong to another image were left out: %2.</source>
        <translation>已略过 %1 中 %2 个预览页或属于其他图像的页。</translation>
    </message>
    <message>
        <source>Reticle&apos;s notes in %1 are damaged or from a newer version, so its graph and orientation are unknown.</source>
        <translation>%1 中的 Reticle 附注已损坏或来自更新的版本，因此无法得知其处理图和方位。</translation>
    </message>
    <message>
        <source>its OME-XML does not match its pages</source>
        <translation>其 OME-XML 与各页不符</translation>
    </message>
    <message>
        <source>The samples of %1 lie in another file. %2</source>
        <translation>%1 的采样值位于另一个文件中。%2</translation>
    </message>
    <message>
        <source>OME-XML: %1</source>
        <translation>OME-XML：%1</translation>
    </message>
    <message>
        <source>%1 states %2 time points, but only the first %3 are whole.</source>
        <translation>%1 标明有 %2 个时间点，但只有前 %3 个是完整的。</translation>
    </message>
    <message>
        <source>TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>Whole-slide image</source>
        <translation>全切片图像</translation>
    </message>
    <message>
        <source>Cannot write %1: OME-TIFF holds %2 planes at most. Save fewer, or save it as .tif with the type uint8, uint16, int16 or float32.</source>
        <translation>无法写入 %1：OME-TIFF 最多容纳 %2 个平面。请减少平面数，或以 uint8、uint16、int16 或 float32 类型保存为 .tif。</translation>
    </message>
    <message>
        <source>OME-TIFF</source>
        <translation>OME-TIFF</translation>
    </message>
    <message>
        <source>Cannot open %1: video is read by the program %2, which did not start (%3). Install ffmpeg.</source>
        <translation>无法打开 %1：视频由程序 %2 读取，但它未能启动（%3）。请安装 ffmpeg。</translation>
    </message>
    <message>
        <source>video whose size changes</source>
        <translation>尺寸会变化的视频</translation>
    </message>
    <message>
        <source>it has fewer frames than it says</source>
        <translation>其帧数少于标明的数量</translation>
    </message>
    <message>
        <source>planes and time points at once</source>
        <translation>同时含多个平面和多个时间点的图像</translation>
    </message>
    <message>
        <source>choose a smaller size</source>
        <translation>选择较小的尺寸</translation>
    </message>
    <message>
        <source>Cannot write %1: the program ffmpeg did not start (%2). Install it, or save numbered pictures, such as frame_{t}.png.</source>
        <translation>无法写入 %1：程序 ffmpeg 未能启动（%2）。请安装它，或保存为带编号的图片，如 frame_{t}.png。</translation>
    </message>
    <message>
        <source>Cannot write %1: ffmpeg stopped (%2). See that the disk has room, and that ffmpeg has the encoder libx264.</source>
        <translation>无法写入 %1：ffmpeg 已停止（%2）。请确认磁盘有足够空间，且 ffmpeg 带有 libx264 编码器。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>video in the pixel format “%1”</source>
        <translation>像素格式为“%1”的视频</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds no video.</source>
        <translation>无法打开 %1：其中没有视频。</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>“%1” is no sample of its type</source>
        <translation>“%1”不是该类型的有效采样值</translation>
    </message>
    <message>
        <source>its data files cannot be counted</source>
        <translation>无法确定其数据文件的数量</translation>
    </message>
    <message>
        <source>it names no data file</source>
        <translation>未指定数据文件</translation>
    </message>
    <message>
        <source>HDU %1 and what follows it were left out. %2</source>
        <translation>已略过 HDU %1 及其后的内容。%2</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds tables or spectra but no image, or it is cut short.</source>
        <translation>无法打开 %1：其中只有表格或光谱而没有图像，或文件不完整。</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>FITS</translation>
    </message>
    <message>
        <source>this type of number</source>
        <translation>这种数值类型</translation>
    </message>
    <message>
        <source>files of more than %1 objects, or nested more than %2 deep</source>
        <translation>对象超过 %1 个或嵌套超过 %2 层的文件</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds no array of numbers with two or more axes.</source>
        <translation>无法打开 %1：其中没有二维或更高维的数值数组。</translation>
    </message>
    <message>
        <source>this kind of HDF5 compression without its plugin (%1)</source>
        <translation>缺少相应插件的这种 HDF5 压缩方式（%1）</translation>
    </message>
    <message>
        <source>this version of HDF5 (%1; write it without libver=&apos;latest&apos;)</source>
        <translation>此版本的 HDF5（%1；写入时请勿使用 libver=&apos;latest&apos;）</translation>
    </message>
    <message>
        <source>another program is still writing it</source>
        <translation>另一个程序仍在写入它</translation>
    </message>
    <message>
        <source>MetaImage files of more than four dimensions</source>
        <translation>超过四维的 MetaImage 文件</translation>
    </message>
    <message>
        <source>MetaImage</source>
        <translation>MetaImage</translation>
    </message>
    <message>
        <source>%1 does not say whether its bytes are signed. They are read as signed.</source>
        <translation>%1 未标明其字节是否有符号，现按有符号读取。</translation>
    </message>
    <message>
        <source>MRC files of mode %1</source>
        <translation>模式为 %1 的 MRC 文件</translation>
    </message>
    <message>
        <source>its axes are not x, y and z</source>
        <translation>其轴不是 x、y 和 z</translation>
    </message>
    <message>
        <source>its sections do not make whole volumes</source>
        <translation>其切片无法构成完整的体数据</translation>
    </message>
    <message>
        <source>its extended header has a negative length</source>
        <translation>其扩展文件头的长度为负</translation>
    </message>
    <message>
        <source>MRC and CCP4 map</source>
        <translation>MRC 和 CCP4 密度图</translation>
    </message>
    <message>
        <source>MRC</source>
        <translation>MRC</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>类型为 %1 的值</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>多个通道</translation>
    </message>
    <message>
        <source>put {c} in the name, for a file of each</source>
        <translation>在名称中加入 {c}，为每个通道各保存一个文件</translation>
    </message>
    <message>
        <source>The image&apos;s spacing has no unit, but in %1 it stands for ångström.</source>
        <translation>图像的间距没有单位，但在 %1 中它表示埃（Å）。</translation>
    </message>
    <message>
        <source>NIfTI samples of the type %1</source>
        <translation>类型为 %1 的 NIfTI 采样值</translation>
    </message>
    <message>
        <source>The sform and qform of %1 disagree on where it lies. The sform is used; check left and right.</source>
        <translation>%1 的 sform 和 qform 给出的位置不一致。现采用 sform；请核对左右方向。</translation>
    </message>
    <message>
        <source>NIfTI</source>
        <translation>NIfTI</translation>
    </message>
    <message>
        <source>its header states no shape</source>
        <translation>其文件头未标明形状</translation>
    </message>
    <message>
        <source>NumPy headers of more than %1 bytes</source>
        <translation>超过 %1 字节的 NumPy 文件头</translation>
    </message>
    <message>
        <source>NumPy arrays of anything but real numbers of up to 64 bits</source>
        <translation>元素不是 64 位以内实数的 NumPy 数组</translation>
    </message>
    <message>
        <source>its header states no order of the axes</source>
        <translation>其文件头未标明轴顺序</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>%1 holds the values alone: NPY has no room for spacing or orientation.</source>
        <translation>%1 仅包含数值：NPY 无法保存间距或方位。</translation>
    </message>
    <message>
        <source>its header has the line “%1”</source>
        <translation>其文件头中有“%1”这一行</translation>
    </message>
    <message>
        <source>NRRD</source>
        <translation>NRRD</translation>
    </message>
    <message>
        <source>headers of more than %1</source>
        <translation>超过 %1 的文件头</translation>
    </message>
    <message>
        <source>headers of more than %1 fields</source>
        <translation>字段超过 %1 个的文件头</translation>
    </message>
    <message>
        <source>its header has two values for “%1”</source>
        <translation>其文件头中“%1”有两个值</translation>
    </message>
    <message>
        <source>its header lacks “%1”</source>
        <translation>其文件头缺少“%1”</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>其校验和有误</translation>
    </message>
    <message>
        <source>Zarr chunks of this shape</source>
        <translation>这种形状的 Zarr 数据块</translation>
    </message>
    <message>
        <source>the Zarr codec “%1” in this place</source>
        <translation>位于此处的 Zarr 编解码器“%1”</translation>
    </message>
    <message>
        <source>this version or extension of Zarr</source>
        <translation>此版本或扩展的 Zarr</translation>
    </message>
    <message>
        <source>JSON that is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层的 JSON</translation>
    </message>
    <message>
        <source>This computer cannot see %1. Save to a file system that all workers share.</source>
        <translation>本机无法访问 %1。请保存到所有工作进程共享的文件系统。</translation>
    </message>
    <message>
        <source>%1 of the chunks have not arrived in %2. Do all workers share its file system?</source>
        <translation>有 %1 个数据块尚未到达 %2。所有工作进程都共享该文件系统吗？</translation>
    </message>
    <message>
        <source>%1 is for another image than this computer makes. Has the input changed?</source>
        <translation>%1 对应的图像与本机生成的不同。输入是否已更改？</translation>
    </message>
    <message>
        <source>%1 has lost some of its levels.</source>
        <translation>%1 丢失了部分层级。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder that holds no Zarr, so it is not replaced.</source>
        <translation>无法写入 %1：它是不含 Zarr 的文件夹，因此不会被覆盖。</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds several images, such as labels, and all would be lost. Choose another name.</source>
        <translation>无法写入 %1：其中包含多幅图像（如标签），它们将全部丢失。请改用其他名称。</translation>
    </message>
    <message>
        <source>OME-Zarr</source>
        <translation>OME-Zarr</translation>
    </message>
    <message>
        <source>The gaps between the slices of %1 are uneven, from %2 to %3 mm; some may be missing. They are resampled to %4 mm, by the nearest slice.</source>
        <translation>%1 的层间距不均匀，从 %2 到 %3 mm；可能缺少部分切片。已按最近的切片重采样为 %4 mm。</translation>
    </message>
    <message>
        <source>Cannot open %1: some places have %2 slices and others %3, and the files do not say which belong together. Some are missing or doubled.</source>
        <translation>无法打开 %1：有的位置有 %2 个切片，有的有 %3 个，而文件未说明哪些属于同一组。部分切片缺失或重复。</translation>
    </message>
    <message>
        <source>a mosaic that does not say how many slices it holds</source>
        <translation>未说明切片数量的马赛克图像</translation>
    </message>
    <message>
        <source>its mosaic does not divide into the slices that it states</source>
        <translation>其马赛克图像无法分割为所声明的切片</translation>
    </message>
    <message>
        <source>a mosaic that does not say where its slices lie</source>
        <translation>未说明切片位置的马赛克图像</translation>
    </message>
    <message>
        <source>its table of values is not whole</source>
        <translation>其数值查找表不完整</translation>
    </message>
    <message>
        <source>Cannot stack %1: their numbers call for %2 files, and there are %3. Some are missing or doubled.</source>
        <translation>无法堆叠 %1：按编号应有 %2 个文件，实际有 %3 个。部分文件缺失或重复。</translation>
    </message>
    <message>
        <source>Cannot stack %1: it states another pixel size or place than %2. Open the files one by one.</source>
        <translation>无法堆叠 %1：它声明的像素尺寸或位置与 %2 不同。请逐个打开文件。</translation>
    </message>
    <message>
        <source>this image&apos;s primaries</source>
        <translation>此图像的基色</translation>
    </message>
    <message>
        <source>the way that this image is turned</source>
        <translation>此图像的朝向</translation>
    </message>
    <message>
        <source>this kind of alpha without changing the colours</source>
        <translation>这种 Alpha 通道（除非改变颜色）</translation>
    </message>
    <message>
        <source>this image&apos;s palette</source>
        <translation>此图像的调色板</translation>
    </message>
    <message>
        <source>values of which the lowest is white</source>
        <translation>最小值为白色的数值</translation>
    </message>
    <message>
        <source>The frames of %1 come at uneven times, so they are counted and not timed.</source>
        <translation>%1 的各帧时间间隔不均匀，因此只计帧数而不计时间。</translation>
    </message>
    <message>
        <source>TIFF with a predictor on samples of this width</source>
        <translation>对此位宽的样本使用预测器的 TIFF</translation>
    </message>
    <message>
        <source>bands that are scaled differently</source>
        <translation>缩放方式不同的波段</translation>
    </message>
    <message>
        <source>The description of %1 lies in another file. %2</source>
        <translation>%1 的描述位于另一个文件中。%2</translation>
    </message>
    <message>
        <source>Planes that %1 lacks are NaN: %2.</source>
        <translation>%1 中缺少的平面为 NaN：%2。</translation>
    </message>
    <message>
        <source>%1 holds %2 planes as colours. If they are a stack, correct the axes.</source>
        <translation>%1 将 %2 个平面存为颜色。如果它们是堆栈，请校正坐标轴。</translation>
    </message>
    <message>
        <source>DeltaVision</source>
        <translation>DeltaVision</translation>
    </message>
    <message>
        <source>virtual data sets whose files are named by a pattern</source>
        <translation>以模式命名源文件的虚拟数据集</translation>
    </message>
    <message>
        <source>virtual data sets that draw on external storage</source>
        <translation>引用外部存储的虚拟数据集</translation>
    </message>
    <message>
        <source>The slices of %1 do not lie along one line. Some are shown up to %2 mm beside their place.</source>
        <translation>%1 的切片不在一条直线上。部分切片的显示位置最多偏离 %2 mm。</translation>
    </message>
    <message>
        <source>%1 is sheared, which programs built on ITK cannot open. For those, save as .nrrd, or add reslice.</source>
        <translation>%1 带有剪切，基于 ITK 的程序无法打开。如需使用这类程序，请保存为 .nrrd 或添加 reslice。</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>孔板</translation>
    </message>
    <message>
        <source>Twelve wells at four doses, which move a protein into the nuclei and make foci.</source>
        <translation>四种剂量的十二个孔，剂量使蛋白进入细胞核并形成焦点。</translation>
    </message>
    <message>
        <source>A part of Reticle that this file needs cannot be loaded (%1). Install Reticle again.</source>
        <translation>无法加载此文件所需的 Reticle 组件（%1）。请重新安装 Reticle。</translation>
    </message>
    <message>
        <source>Others, which Bio-Formats converts</source>
        <translation>其他（由 Bio-Formats 转换）</translation>
    </message>
    <message>
        <source>Cannot open %1: of gzipped files, Reticle reads DICOM, NIfTI, MGZ, MRC, FITS and NPY. Unpack it.</source>
        <translation>无法打开 %1：对于 gzip 文件，Reticle 只读取 DICOM、NIfTI、MGZ、MRC、FITS 和 NPY。请先解压。</translation>
    </message>
    <message>
        <source>it holds no pixels</source>
        <translation>其中没有像素</translation>
    </message>
    <message>
        <source>BigDataViewer</source>
        <translation>BigDataViewer</translation>
    </message>
    <message>
        <source>Only the first %2 of the %3 time points of %1 were finished, and are shown.</source>
        <translation>%1 的 %3 个时间点中只有前 %2 个已完成，仅显示这些。</translation>
    </message>
    <message>
        <source>Some planes of %1 were never taken, and are NaN.</source>
        <translation>%1 的部分平面从未采集，其值为 NaN。</translation>
    </message>
    <message>
        <source>images of more than %1 frames or tiles</source>
        <translation>超过 %1 帧或图块的图像</translation>
    </message>
    <message>
        <source>its planes differ in size or type</source>
        <translation>其各平面的大小或类型不一致</translation>
    </message>
    <message>
        <source>Zeiss CZI</source>
        <translation>蔡司 CZI</translation>
    </message>
    <message>
        <source>FEI TIA series</source>
        <translation>FEI TIA 序列</translation>
    </message>
    <message>
        <source>FreeSurfer MGZ</source>
        <translation>FreeSurfer MGZ</translation>
    </message>
    <message>
        <source>Gatan DigitalMicrograph</source>
        <translation>Gatan DigitalMicrograph</translation>
    </message>
    <message>
        <source>channels of different types in one image</source>
        <translation>同一图像中类型不同的通道</translation>
    </message>
    <message>
        <source>Leica LIF</source>
        <translation>徕卡 LIF</translation>
    </message>
    <message>
        <source>the files that it describes are not beside it</source>
        <translation>它所描述的文件不在其旁边</translation>
    </message>
    <message>
        <source>MetaMorph set</source>
        <translation>MetaMorph 文件集</translation>
    </message>
    <message>
        <source>the N5 compression “%1”</source>
        <translation>N5 压缩方式“%1”</translation>
    </message>
    <message>
        <source>%1 holds frames that its experiment does not describe. They are left out.</source>
        <translation>%1 含有其实验未描述的帧，已略去。</translation>
    </message>
    <message>
        <source>Nikon ND2</source>
        <translation>尼康 ND2</translation>
    </message>
    <message>
        <source>Cannot open %1: the file NDTiff.index beside it, which says what its pages are, is missing.</source>
        <translation>无法打开 %1：其旁边缺少说明各页含义的 NDTiff.index 文件。</translation>
    </message>
    <message>
        <source>Micro-Manager NDTiff</source>
        <translation>Micro-Manager NDTiff</translation>
    </message>
    <message>
        <source>Olympus OIB</source>
        <translation>奥林巴斯 OIB</translation>
    </message>
    <message>
        <source>Olympus OIF</source>
        <translation>奥林巴斯 OIF</translation>
    </message>
    <message>
        <source>%1 has fewer planes than were planned. A file that continues it may be missing.</source>
        <translation>%1 的平面少于计划数量，可能缺少后续文件。</translation>
    </message>
    <message>
        <source>Olympus OIR</source>
        <translation>奥林巴斯 OIR</translation>
    </message>
    <message>
        <source>HDF5, Imaris and Velox</source>
        <translation>HDF5、Imaris 和 Velox</translation>
    </message>
    <message>
        <source>%1 holds regions, and no image. Open their image, and add them to it.</source>
        <translation>%1 包含区域而不是图像。请先打开对应的图像，再添加它们。</translation>
    </message>
    <message>
        <source>GeoJSON of the type “%1”</source>
        <translation>类型为“%1”的 GeoJSON</translation>
    </message>
    <message>
        <source>Cannot read %1: it is saved as UTF-16. Save it as UTF-8.</source>
        <translation>无法读取 %1：它以 UTF-16 保存。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is no GeoJSON, and no file of ImageJ&apos;s ROIs (%2).</source>
        <translation>无法读取 %1：它既不是 GeoJSON，也不是 ImageJ 的 ROI 文件（%2）。</translation>
    </message>
    <message>
        <source>ImageJ&apos;s ROIs of type %1</source>
        <translation>类型为 %1 的 ImageJ ROI</translation>
    </message>
    <message>
        <source>ImageJ&apos;s fitted splines, which Edit › Selection › Interpolate makes polygons of</source>
        <translation>ImageJ 的拟合样条（可用 Edit › Selection › Interpolate 转为多边形）</translation>
    </message>
    <message>
        <source>%1 holds no .roi or .geojson files.</source>
        <translation>%1 中没有 .roi 或 .geojson 文件。</translation>
    </message>
    <message>
        <source>%1 would hold outlines, which need a mask or labels of one channel. Put threshold or channel before it.</source>
        <translation>%1 将保存轮廓，而轮廓需要单通道的掩膜或标签。请在前面加上 threshold 或 channel。</translation>
    </message>
    <message>
        <source>Cannot write %1: it would hold more than %2 outlines.</source>
        <translation>无法写入 %1：轮廓将超过 %2 个。</translation>
    </message>
    <message>
        <source>Cannot read %1: a file of regions can have at most %2 bytes.</source>
        <translation>无法读取 %1：区域文件最多为 %2 字节。</translation>
    </message>
    <message>
        <source>Cannot write %1: end its name with .zip or .geojson.</source>
        <translation>无法写入 %1：文件名须以 .zip 或 .geojson 结尾。</translation>
    </message>
    <message>
        <source>Outlines for ImageJ</source>
        <translation>ImageJ 轮廓</translation>
    </message>
    <message>
        <source>Outlines for QuPath</source>
        <translation>QuPath 轮廓</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds more than %2 regions.</source>
        <translation>无法读取 %1：其中的区域超过 %2 个。</translation>
    </message>
    <message>
        <source>it is no whole zip archive</source>
        <translation>它不是完整的 zip 压缩包</translation>
    </message>
    <message>
        <source>Cannot write %1: only a .tif of the type uint8, uint16, int16 or float32 holds regions.</source>
        <translation>无法写入 %1：只有 uint8、uint16、int16 或 float32 类型的 .tif 能保存区域。</translation>
    </message>
    <message>
        <source>Cannot read the classifier %1. %2</source>
        <translation>无法读取分类器 %1。%2</translation>
    </message>
    <message>
        <source>Cannot read %1: unpacked, it can have at most %2 bytes.</source>
        <translation>无法读取 %1：解包后最多 %2 字节。</translation>
    </message>
    <message>
        <source>The network %1 gives %2, where %3 was expected.</source>
        <translation>网络 %1 给出 %2，而预期为 %3。</translation>
    </message>
    <message>
        <source>networks that take no single image with channels</source>
        <translation>输入不是带通道的单幅图像的网络</translation>
    </message>
    <message>
        <source>Cannot read %1: the network&apos;s output is no image.</source>
        <translation>无法读取 %1：网络的输出不是图像。</translation>
    </message>
    <message>
        <source>Networks need ONNX Runtime, which was not found. This installs it: %1</source>
        <translation>网络需要 ONNX Runtime，但未找到。可用此命令安装：%1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run %1: %2</source>
        <translation>ONNX Runtime 无法运行 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: the network must have one input, of float32.</source>
        <translation>无法读取 %1：网络必须只有一个 float32 输入。</translation>
    </message>
    <message>
        <source>Cannot read %1: it lacks %2.</source>
        <translation>无法读取 %1：缺少 %2。</translation>
    </message>
    <message>
        <source>%1 has other axes than it describes</source>
        <translation>%1 的轴与描述不符</translation>
    </message>
    <message>
        <source>The network %1 fails its own test: %2 % of the values differ from %3.</source>
        <translation>网络 %1 未通过自带的测试：%2 % 的数值与 %3 不同。</translation>
    </message>
    <message>
        <source>BioImage.IO packages of version %1</source>
        <translation>%1 版的 BioImage.IO 包</translation>
    </message>
    <message>
        <source>Cannot read %1: it has no ONNX weights. Download the package with those.</source>
        <translation>无法读取 %1：没有 ONNX 权重。请下载带该权重的包。</translation>
    </message>
    <message>
        <source>networks with the axis “%1” in this form</source>
        <translation>带此种形式的“%1”轴的网络</translation>
    </message>
    <message>
        <source>networks whose output does not lie on the input&apos;s pixels</source>
        <translation>输出与输入像素不对齐的网络</translation>
    </message>
    <message>
        <source>Cannot read %1: its description is no BioImage.IO model&apos;s (%2).</source>
        <translation>无法读取 %1：其描述不是 BioImage.IO 模型的描述（%2）。</translation>
    </message>
    <message>
        <source>networks with the processing “%1” in this form</source>
        <translation>带此种形式的“%1”处理的网络</translation>
    </message>
    <message>
        <source>tensors with more than five axes</source>
        <translation>超过五个轴的张量</translation>
    </message>
    <message>
        <source>Cannot open %1: it would read %2, which lies outside its folder. If you trust it, allow that[[ (--allow-outside)]].</source>
        <translation>无法打开 %1：它会读取其文件夹之外的 %2。如果您信任它，请允许此操作。</translation>
    </message>
    <message>
        <source>Cannot open %1: its format is %2, which Reticle does not read. Install Bio-Formats to have it converted[[ (--bio-formats)]], or export it as OME-TIFF from Fiji or the microscope&apos;s software.</source>
        <translation>无法打开 %1：其格式为 %2，Reticle 无法读取。请安装 Bio-Formats 进行转换，或从 Fiji 或显微镜软件中导出为 OME-TIFF。</translation>
    </message>
    <message>
        <source>Cannot open %1: its content is in no format that Reticle reads. Export it as TIFF or, if it holds bare samples, open it as raw data[[ (--raw)]].</source>
        <translation>无法打开 %1：其内容不是 Reticle 能读取的格式。请导出为 TIFF；若其中只有采样值，请作为原始数据打开。</translation>
    </message>
    <message>
        <source>save numbered planes ({z} or {t} in the name), a projection (the project filter), or one plane as displayed[[ (--as-displayed)]]</source>
        <translation>保存为带编号的平面（名称中含 {z} 或 {t}）、投影，或按显示效果保存一个平面</translation>
    </message>
    <message>
        <source>save it as displayed[[ (--as-displayed)]]</source>
        <translation>按显示效果保存</translation>
    </message>
    <message>
        <source>change the values with the convert or tonemap filter, or save it as displayed[[ (--as-displayed)]]</source>
        <translation>用转换或色调映射滤镜改变数值，或按显示效果保存</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Twelve nuclei that move, of which two divide.</source>
        <translation>十二个移动的细胞核，其中两个发生分裂。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Nine overlapping tiles, with their stage positions.</source>
        <translation>九个相互重叠的图块，带载物台位置。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>A hundred nuclei, of which thirty are stained with DAB.</source>
        <translation>一百个细胞核，其中三十个被 DAB 染色。</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Five neurites that each fork once.</source>
        <translation>五条神经突，各分叉一次。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>A micro-CT of a solid with round pores.</source>
        <translation>带圆孔固体的显微 CT。</translation>
    </message>
    <message>
        <source>Density map</source>
        <translation>密度图</translation>
    </message>
    <message>
        <source>A noisy map of a ring of six balls.</source>
        <translation>六个球组成的环的含噪密度图。</translation>
    </message>
    <message>
        <source>export a movie of it as displayed[[ (--movie)]]</source>
        <translation>按显示效果导出影片</translation>
    </message>
    <message>
        <source>%1 has no sky coordinates, since its grid is not the opened file&apos;s.</source>
        <translation>%1 没有天球坐标，因为其网格与所打开文件的不同。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Anatomy</name>
    <message>
        <source>Sagittal</source>
        <translation>矢状面</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>冠状面</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>横断面</translation>
    </message>
    <message>
        <source>%1, oblique</source>
        <translation>%1，斜切</translation>
    </message>
</context>
<context>
    <name>reticle::ui::AsyncQuery</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Cancelled. Press F5 to go on.</source>
        <translation>已取消。按 F5 继续。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Autosave</name>
    <message>
        <source>Autosave does not work, so save the project yourself. %1</source>
        <translation>自动保存不可用，请手动保存项目。%1</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>reticle::ui::BatchDialog</name>
    <message>
        <source>Run on Many Files</source>
        <translation>批量处理文件</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Copied. Paste it into a terminal.</source>
        <translation>已复制。请粘贴到终端中。</translation>
    </message>
    <message>
        <source>Add Listed Images</source>
        <translation>添加列出的图像</translation>
    </message>
    <message>
        <source>Those that the Files dock shows now.</source>
        <translation>即“文件”面板当前显示的图像。</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add a Folder as One Stack…</source>
        <translation>将文件夹添加为一个堆栈…</translation>
    </message>
    <message>
        <source>A DICOM series, numbered planes or a Zarr.</source>
        <translation>DICOM 序列、带编号的平面或 Zarr。</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes the selected inputs off the list.</source>
        <translation>从列表中移除选中的输入。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Add the files to run the graph on.</source>
        <translation>请添加要用处理图处理的文件。</translation>
    </message>
    <message>
        <source>The inputs are read as raw data, like the open image, and %1 is of another kind. Remove it.</source>
        <translation>输入将与已打开的图像一样作为原始数据读取，而 %1 属于其他类型。请将其移除。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%1 / %2，%3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Inputs: %1. Their rows go to %2.</source>
        <translation>输入：%1 个。各行数据将写入 %2。</translation>
    </message>
    <message>
        <source>Inputs: %1. The first goes to %2.</source>
        <translation>输入：%1 个。第一个将保存为 %2。</translation>
    </message>
    <message>
        <source>Finished: %1 of %2.</source>
        <translation>已完成：%1 / %2。</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>失败：%1。</translation>
    </message>
    <message>
        <source>The corrections of %1 apply to that image alone. Its settings can apply them to every image.</source>
        <translation>%1 的校正仅适用于该图像。可在其设置中将校正应用于所有图像。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs and table</source>
        <translation>输入与表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The table&apos;s first %L1 rows</source>
        <translation>表格的前 %L1 行</translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation>行数：%L1。</translation>
    </message>
    <message>
        <source>Rows: %L1 or more.</source>
        <translation>行数：%L1 或更多。</translation>
    </message>
    <message>
        <source>A command cannot hold edited labels. Save the project, and give that to -g.</source>
        <translation>命令无法包含编辑过的标签。请保存项目，并将其传给 -g。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CameraNavigation</name>
    <message>
        <source>Shift the volume</source>
        <translation>平移体数据</translation>
    </message>
    <message>
        <source>Zoom the volume</source>
        <translation>缩放体数据</translation>
    </message>
    <message>
        <source>Fit the volume</source>
        <translation>使体数据适应窗口</translation>
    </message>
    <message>
        <source>Turn the volume</source>
        <translation>旋转体数据</translation>
    </message>
    <message>
        <source>Clip the volume</source>
        <translation>剪切体数据</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ChartView</name>
    <message>
        <source>Plot of the experiment</source>
        <translation>实验图表</translation>
    </message>
    <message>
        <source>Large dots are replicates, and small ones objects. Click one to open its image. Each p is of Welch&apos;s test against the control, with Holm&apos;s correction.</source>
        <translation>大点是重复，小点是对象。单击可打开其图像。每个 p 值来自与对照的 Welch 检验，并经 Holm 校正。</translation>
    </message>
    <message>
        <source>Object %1: %2</source>
        <translation>对象 %1：%2</translation>
    </message>
    <message>
        <source>Its replicate&apos;s mean: %1</source>
        <translation>其所在重复的平均值：%1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ClassifierEdits</name>
    <message>
        <source>Classify pixels</source>
        <translation>像素分类</translation>
    </message>
    <message>
        <source>Classify objects</source>
        <translation>对象分类</translation>
    </message>
    <message>
        <source>Show the doubt</source>
        <translation>显示不确定度</translation>
    </message>
    <message>
        <source>Use the stored classifier</source>
        <translation>使用已保存的分类器</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>不确定度</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CodeDialog</name>
    <message>
        <source>Changed Code</source>
        <translation>代码已更改</translation>
    </message>
    <message>
        <source>The node does not have these changes yet. Apply them?</source>
        <translation>这些更改尚未应用到节点。是否应用？</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open Code</source>
        <translation>打开代码</translation>
    </message>
    <message>
        <source>CUDA source or PTX (*.cu *.ptx)</source>
        <translation>CUDA 源代码或 PTX (*.cu *.ptx)</translation>
    </message>
    <message>
        <source>%1 is too long for a kernel.</source>
        <translation>%1 过长，无法用作核函数。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CodeView</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ColumnChooser</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Drag them into order. A saved table has all columns.</source>
        <translation>拖动以排序。保存的表格包含所有列。</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>选择列</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ColumnEditor</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Those of the table that this node takes.</source>
        <translation>此节点所接收表格的列。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CompareBar</name>
    <message>
        <source>File to compare with</source>
        <translation>用于比较的文件</translation>
    </message>
    <message>
        <source>Node to compare with</source>
        <translation>用于比较的节点</translation>
    </message>
    <message>
        <source>Way to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>卷帘</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>End the comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>This image</source>
        <translation>此图像</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>The same node</source>
        <translation>同一节点</translation>
    </message>
    <message>
        <source>Unfiltered</source>
        <translation>未滤波</translation>
    </message>
    <message>
        <source>A and B have the same values</source>
        <translation>A 与 B 的值相同</translation>
    </message>
    <message>
        <source>PSNR %1 dB</source>
        <translation>PSNR %1 dB</translation>
    </message>
    <message>
        <source>SSIM %1</source>
        <translation>SSIM %1</translation>
    </message>
    <message>
        <source>for a range of %1</source>
        <translation>数值范围 %1</translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>最大差值 %1</translation>
    </message>
    <message>
        <source>Of the whole plane in view and all its channels, with B as the reference.</source>
        <translation>基于当前整个平面及其所有通道计算，以 B 为参考。</translation>
    </message>
    <message>
        <source>Same contrast</source>
        <translation>相同对比度</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>略去 %1 个</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ContrastEdits</name>
    <message>
        <source>The file&apos;s window</source>
        <translation>文件自带的窗</translation>
    </message>
    <message>
        <source>CT: brain</source>
        <translation>CT：脑</translation>
    </message>
    <message>
        <source>CT: soft tissue</source>
        <translation>CT：软组织</translation>
    </message>
    <message>
        <source>CT: liver</source>
        <translation>CT：肝</translation>
    </message>
    <message>
        <source>CT: lungs</source>
        <translation>CT：肺</translation>
    </message>
    <message>
        <source>CT: bone</source>
        <translation>CT：骨</translation>
    </message>
    <message>
        <source>Change contrast</source>
        <translation>更改对比度</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CorrectionsForm</name>
    <message>
        <source>Interval (s)</source>
        <translation>时间间隔（s）</translation>
    </message>
    <message>
        <source>The time from one time point to the next.</source>
        <translation>相邻两个时间点之间的时间。</translation>
    </message>
    <message>
        <source>Interleaved channels</source>
        <translation>交错通道数</translation>
    </message>
    <message>
        <source>How many of the stored planes in turn are channels.</source>
        <translation>存储的平面中，每多少个依次对应各通道。</translation>
    </message>
    <message>
        <source>Planes per time point</source>
        <translation>每个时间点的平面数</translation>
    </message>
    <message>
        <source>How many planes make one volume of a time series.</source>
        <translation>时间序列中每个体数据由多少个平面组成。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Pixel size along %1</source>
        <translation>沿 %1 的像素尺寸</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The unit that these numbers are in. Choosing another does not convert them.</source>
        <translation>这些数值的单位。选择其他单位不会换算数值。</translation>
    </message>
    <message>
        <source>What the stored %1 is</source>
        <translation>存储的 %1 轴的含义</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Axis order</source>
        <translation>轴顺序</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>Stored %1 (%2) is</source>
        <translation>存储的 %1（%2）为</translation>
    </message>
    <message>
        <source>Pixel size (x, y, z)</source>
        <translation>像素大小 (x, y, z)</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CurveEditor</name>
    <message>
        <source>Click to add a stop, double-click to colour it, right-click to remove it.</source>
        <translation>单击添加色标，双击设置其颜色，右击将其移除。</translation>
    </message>
    <message>
        <source>Click to add a point, drag to move it, right-click to remove it. With Shift, all of them move. Behind them is the volume&apos;s histogram.</source>
        <translation>单击添加点，拖动可移动，右击将其移除。按住 Shift 可移动所有点。背景为体数据的直方图。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处为 %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Show Frames Straight from the GPU</source>
        <translation>直接从 GPU 显示画面</translation>
    </message>
    <message>
        <source>CUDA-OpenGL interop. Turn it off if a display driver has trouble with it.</source>
        <translation>CUDA-OpenGL 互操作。如果显示驱动程序出现问题，请将其关闭。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All GPUs for Saves and Batches (%1)</source>
        <translation>保存和批处理使用全部 GPU（%1）</translation>
    </message>
    <message>
        <source>These GPUs for Saves and Batches (%1)</source>
        <translation>保存和批处理使用这些 GPU（%1）</translation>
    </message>
</context>
<context>
    <name>reticle::ui::DisplayPanel</name>
    <message>
        <source>These change the finished 3D picture. The volume&apos;s own range is with the node.</source>
        <translation>这些设置调整的是渲染完成的 3D 图片。体数据自身的范围在节点中设置。</translation>
    </message>
    <message>
        <source>Automatic contrast</source>
        <translation>自动对比度</translation>
    </message>
    <message>
        <source>Darkest value</source>
        <translation>最暗值</translation>
    </message>
    <message>
        <source>Brightest value</source>
        <translation>最亮值</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sets the contrast from percentiles of a fixed sample of the image.</source>
        <translation>根据图像固定抽样的百分位数设置对比度。</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>颜色映射</translation>
    </message>
    <message>
        <source>Change colour map</source>
        <translation>更改颜色映射</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Change gamma</source>
        <translation>更改伽马</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message numerus="yes">
        <source>At most %n channel(s) can be shown at once.</source>
        <translation>
            <numerusform>最多可同时显示 %n 个通道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show or hide a channel</source>
        <translation>显示或隐藏通道</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>“%1”不是数字。请以“.”作小数点。</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The file&apos;s own windows, and those for CT.</source>
        <translation>文件自带的窗以及 CT 常用窗。</translation>
    </message>
    <message>
        <source>%1	W %2, L %3</source>
        <translation>%1	窗宽 %2，窗位 %3</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>A logarithmic or asinh stretch brings out faint values beside bright ones.</source>
        <translation>对数或 asinh 拉伸可在亮值旁显出微弱的值。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>Change the stretch</source>
        <translation>更改拉伸</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Change the exposure</source>
        <translation>更改曝光</translation>
    </message>
    <message>
        <source>In stops: each doubles the brightness.</source>
        <translation>以档计：每档使亮度加倍。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Document</name>
    <message>
        <source>No image</source>
        <translation>无图像</translation>
    </message>
    <message>
        <source>Reset display</source>
        <translation>重置显示</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Editor</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentDialog</name>
    <message>
        <source>The Images of the Experiment</source>
        <translation>实验的图像</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The Folder of the Experiment</source>
        <translation>实验的文件夹</translation>
    </message>
    <message>
        <source>Only names with</source>
        <translation>仅限名称包含</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Such as {condition}_{well}_w{c}.tif</source>
        <translation>例如 {condition}_{well}_w{c}.tif</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Each field becomes a column, and can have any name. Files that differ only in {c}, {z} or {t} are the channels, planes or time points of one image.</source>
        <translation>每个字段成为一列，名称任意。仅 {c}、{z} 或 {t} 不同的文件是同一图像的通道、平面或时间点。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>附表</translation>
    </message>
    <message>
        <source>A CSV file with more columns, such as each well&apos;s dose</source>
        <translation>含更多列（例如每孔剂量）的 CSV 文件</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>选择附表</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt)</source>
        <translation>附表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Listing the images…</source>
        <translation>正在列出图像…</translation>
    </message>
    <message>
        <source>Files: %L1. Images: %L2.</source>
        <translation>文件：%L1。图像：%L2。</translation>
    </message>
    <message>
        <source>Not usable: %L1.</source>
        <translation>不可用：%L1。</translation>
    </message>
    <message>
        <source>Each series of a file is an image</source>
        <translation>文件的每个序列是一幅图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentList</name>
    <message>
        <source>Set up the experiment</source>
        <translation>设置实验</translation>
    </message>
    <message>
        <source>Leave an image out</source>
        <translation>排除一幅图像</translation>
    </message>
    <message>
        <source>Take an image back in</source>
        <translation>恢复一幅图像</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentPanel</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Views of the experiment</source>
        <translation>实验的视图</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>孔板</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>With the columns that the plot, a gate or a formula uses.</source>
        <translation>含图表、门或公式所用到的列。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Listing the images…</source>
        <translation>正在列出图像…</translation>
    </message>
    <message>
        <source>No images</source>
        <translation>没有图像</translation>
    </message>
    <message>
        <source>%L1 of %L2 images</source>
        <translation>%L1 / %L2 幅图像</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 幅图像</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 幅失败</translation>
    </message>
    <message>
        <source>%L1 left out</source>
        <translation>%L1 幅已排除</translation>
    </message>
    <message>
        <source>%L1 with warnings</source>
        <translation>%L1 幅有警告</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Add Measure to the graph, or choose a recipe. The results of all images appear here.</source>
        <translation>请向处理图添加“测量”，或选择一个方案。所有图像的结果将显示在这里。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExportDialog</name>
    <message>
        <source>Export a Picture or a Movie</source>
        <translation>导出图片或视频</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>带编号的 PNG 图片</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Planes across %1</source>
        <translation>垂直于 %1 的平面</translation>
    </message>
    <message>
        <source>A still picture</source>
        <translation>静态图片</translation>
    </message>
    <message>
        <source>A turntable movie</source>
        <translation>转台旋转视频</translation>
    </message>
    <message>
        <source>A movie through the key frames</source>
        <translation>关键帧视频</translation>
    </message>
    <message>
        <source>A movie through the slices</source>
        <translation>逐切片视频</translation>
    </message>
    <message>
        <source>A movie through time</source>
        <translation>时间序列视频</translation>
    </message>
    <message>
        <source>8-bit RGB, as the window shows it.</source>
        <translation>8 位 RGB，与窗口中显示的一致。</translation>
    </message>
    <message>
        <source>%1 frames, which last %2 s.</source>
        <translation>共 %1 帧，时长 %2 秒。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FigureDialog</name>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>添加到插图</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Change the figure</source>
        <translation>更改插图</translation>
    </message>
    <message>
        <source>Panels and their captions</source>
        <translation>子图及其图注</translation>
    </message>
    <message>
        <source>Change a caption</source>
        <translation>更改图注</translation>
    </message>
    <message>
        <source>Add the View</source>
        <translation>添加视图</translation>
    </message>
    <message>
        <source>Adds what the canvas shows now.</source>
        <translation>添加画布当前显示的内容。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Says where the selected panel&apos;s file is now, if it has been moved.</source>
        <translation>若所选子图的文件已被移动，请指定其当前位置。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove a panel</source>
        <translation>移除子图</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Double-click a caption to change it.</source>
        <translation>双击图注即可更改。</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>The same in all panels</source>
        <translation>所有子图相同</translation>
    </message>
    <message>
        <source>The same in each row</source>
        <translation>每行内相同</translation>
    </message>
    <message>
        <source>Each panel&apos;s own</source>
        <translation>各子图独立</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Scale bars</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>颜色条</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母编号</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>移动子图</translation>
    </message>
    <message>
        <source>Show an image as it should look, and add the view.</source>
        <translation>将图像调整为所需的显示效果，然后添加视图。</translation>
    </message>
    <message>
        <source>%1 × %2 mm, about %3 × %4 pixels</source>
        <translation>%1 × %2 mm，约 %3 × %4 像素</translation>
    </message>
    <message>
        <source>Outlines of regions</source>
        <translation>区域轮廓</translation>
    </message>
    <message>
        <source>Automatic, or such as 20 µm</source>
        <translation>自动，或如 20 µm</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Mark a panel</source>
        <translation>标记子图</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Drag on a panel, from the arrow&apos;s tail to its tip.</source>
        <translation>在子图上从箭尾拖到箭头。</translation>
    </message>
    <message>
        <source>Click on a panel, where the text is to begin.</source>
        <translation>在子图上点击文字的起始位置。</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Drag across a detail of a panel, to show it enlarged in a corner.</source>
        <translation>拖过子图中的细节，在角上放大显示。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Removes the selected panel&apos;s arrows, texts and inset.</source>
        <translation>移除所选子图的箭头、文字和插图。</translation>
    </message>
    <message>
        <source>Its Channels</source>
        <translation>其各通道</translation>
    </message>
    <message>
        <source>Adds a panel for each channel that the canvas shows, and one of their merge.</source>
        <translation>为画布显示的每个通道添加一个子图，再加一个合并图。</translation>
    </message>
    <message>
        <source>Its Four Panes</source>
        <translation>其四个窗格</translation>
    </message>
    <message>
        <source>Adds the three slices and the 3D view.</source>
        <translation>添加三个切面和三维视图。</translation>
    </message>
    <message>
        <source>Channels&apos; names</source>
        <translation>通道名称</translation>
    </message>
    <message>
        <source>Time stamps</source>
        <translation>时间戳</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FigurePreview</name>
    <message>
        <source>Preview of the figure</source>
        <translation>图的预览</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FileDialogs</name>
    <message>
        <source>Open an Image</source>
        <translation>打开图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open Raw Data</source>
        <translation>打开原始数据</translation>
    </message>
    <message>
        <source>Open a Graph</source>
        <translation>打开处理图</translation>
    </message>
    <message>
        <source>Graphs, and results that carry one</source>
        <translation>处理图及带有处理图的结果</translation>
    </message>
    <message>
        <source>Save the Graph</source>
        <translation>保存处理图</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>处理图</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>覆盖文件？</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。是否覆盖？</translation>
    </message>
    <message>
        <source>Export the Figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Save as Displayed</source>
        <translation>按显示效果保存</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Replace the Original?</source>
        <translation>覆盖原始文件？</translation>
    </message>
    <message>
        <source>This image is open. Its original pixels would be lost for good. Replace it?</source>
        <translation>此图像已打开，其原始像素将永久丢失。是否覆盖？</translation>
    </message>
    <message>
        <source>Replace the Files?</source>
        <translation>覆盖这些文件？</translation>
    </message>
    <message>
        <source>Files such as %1 exist already. Replace them?</source>
        <translation>%1 等文件已存在。是否覆盖？</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The Project Has Changed</source>
        <translation>项目已更改</translation>
    </message>
    <message>
        <source>Another window or program has saved this project since. Replacing it would lose that work.</source>
        <translation>另一个窗口或程序此后保存过该项目。替换它会丢失那些工作。</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save under Another Name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Import Regions</source>
        <translation>导入区域</translation>
    </message>
    <message>
        <source>Export Regions</source>
        <translation>导出区域</translation>
    </message>
    <message>
        <source>Store the Classifier</source>
        <translation>保存分类器</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FilesPanel</name>
    <message>
        <source>Folder above</source>
        <translation>上级文件夹</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Open as a stack</source>
        <translation>作为堆栈打开</translation>
    </message>
    <message>
        <source>Follow new files</source>
        <translation>跟踪新文件</translation>
    </message>
    <message>
        <source>Opens each new image as soon as it is whole.</source>
        <translation>每幅新图像写入完毕后立即打开。</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>无文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n 幅图像</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Stacks the DICOM slices or numbered planes that are listed here.</source>
        <translation>堆叠此处列出的 DICOM 切片或编号平面。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FilesView</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open as Raw Data…</source>
        <translation>作为原始数据打开…</translation>
    </message>
    <message>
        <source>No name matches.</source>
        <translation>没有匹配的名称。</translation>
    </message>
    <message>
        <source>No images here yet.</source>
        <translation>此处还没有图像。</translation>
    </message>
    <message>
        <source>Open an image or a folder to browse it here.</source>
        <translation>打开图像或文件夹，即可在此浏览。</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>显示为图层</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GateEdits</name>
    <message>
        <source>Add a gate</source>
        <translation>添加门</translation>
    </message>
    <message>
        <source>Move the gate</source>
        <translation>移动门</translation>
    </message>
    <message>
        <source>Change the gate</source>
        <translation>更改门</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphEdits</name>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>启用或停用 %1</translation>
    </message>
    <message>
        <source>Rewire %1</source>
        <translation>重新连接 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Turn the volume</source>
        <translation>旋转体数据</translation>
    </message>
    <message>
        <source>Add a key frame</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Clear the graph</source>
        <translation>清空处理图</translation>
    </message>
    <message>
        <source>Make %1 the result</source>
        <translation>将 %1 设为结果</translation>
    </message>
    <message>
        <source>Share the corrections</source>
        <translation>共享校正</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1, copy</source>
        <translation>%1 副本</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphPainter</name>
    <message>
        <source>Open one, or drop it here</source>
        <translation>打开图像，或拖放到此处</translation>
    </message>
    <message>
        <source>%1 · corrected</source>
        <translation>%1 · 已校正</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>处理图</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Switch On or Off</source>
        <translation>启用或停用</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1 is selected.</source>
        <translation>已选中 %1。</translation>
    </message>
    <message>
        <source>Find a filter</source>
        <translation>查找滤波器</translation>
    </message>
    <message>
        <source>Add Filter…</source>
        <translation>添加滤波器…</translation>
    </message>
    <message>
        <source>Add Branch…</source>
        <translation>添加分支…</translation>
    </message>
    <message>
        <source>Take %1 From</source>
        <translation>“%1”取自</translation>
    </message>
    <message>
        <source>Use as %1</source>
        <translation>用作“%1”</translation>
    </message>
    <message>
        <source>Drag to a node to make this its input, or to the space below to start a branch.</source>
        <translation>拖到某个节点可作为其输入，拖到下方空白处可新建分支。</translation>
    </message>
    <message>
        <source>A node that is off passes its input on.</source>
        <translation>停用的节点会原样传递其输入。</translation>
    </message>
    <message>
        <source>Click to show, drag to reorder. The time is for one plane.</source>
        <translation>单击显示，拖动调整顺序。所示为处理一个平面的耗时。</translation>
    </message>
    <message>
        <source>Make This the Result</source>
        <translation>设为结果</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename the Node</source>
        <translation>重命名节点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>reticle::ui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>This plane&apos;s values, with counts on a logarithmic scale. Drag a handle, or the space between them.</source>
        <translation>此平面的数值分布，计数采用对数刻度。可拖动手柄或两个手柄之间的部分。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ImageFacts</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Time points</source>
        <translation>时间点数</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>时间间隔</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
</context>
<context>
    <name>reticle::ui::InputList</name>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finished before</source>
        <translation>此前已完成</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::KeyFrameBar</name>
    <message>
        <source>Key frame</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Puts the present settings into the chosen key frame.</source>
        <translation>将当前设置写入所选关键帧。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the chosen key frame.</source>
        <translation>移除所选关键帧。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Appends the present settings. A key-frame movie passes through them all.</source>
        <translation>将当前设置追加为关键帧。关键帧视频会依次经过所有关键帧。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Go to a key frame</source>
        <translation>转到关键帧</translation>
    </message>
    <message>
        <source>Replace a key frame</source>
        <translation>替换关键帧</translation>
    </message>
    <message>
        <source>Remove a key frame</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Key frame %1</source>
        <translation>关键帧 %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LabelEditor</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>勾勒</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>生长</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切开</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Keep One</source>
        <translation>只留一个</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>剪刀</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Name a label</source>
        <translation>命名标签</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>Keep the edits</source>
        <translation>保留编辑</translation>
    </message>
    <message>
        <source>The labels that you edited on this image are kept, and come back with Edit Labels.</source>
        <translation>在此图像上编辑的标签已保留，使用“编辑标签”即可找回。</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>放弃它们</translation>
    </message>
    <message>
        <source>A node before %1 has changed. This image keeps the labels that you edited, so the change does not reach it, unless you discard your edits.</source>
        <translation>%1 之前的节点已更改。此图像保留您编辑的标签，因此除非放弃编辑，否则更改不会作用于它。</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的编辑</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LabelPanel</name>
    <message>
        <source>Labels over</source>
        <translation>标签叠加于</translation>
    </message>
    <message>
        <source>Style of the labels</source>
        <translation>标签样式</translation>
    </message>
    <message>
        <source>Colours and outlines</source>
        <translation>颜色和轮廓</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Opacity of the labels</source>
        <translation>标签的不透明度</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>叠加于</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Change how labels look</source>
        <translation>更改标签外观</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LayerEdits</name>
    <message>
        <source>Remove a layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Move a layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>更改图层</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LayerPanel</name>
    <message>
        <source>Blending</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Style of the layer&apos;s labels</source>
        <translation>图层标签的样式</translation>
    </message>
    <message>
        <source>Colours of the layer&apos;s labels</source>
        <translation>图层标签的颜色</translation>
    </message>
    <message>
        <source>Threshold of the layer</source>
        <translation>图层的阈值</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Colours and outlines</source>
        <translation>颜色和轮廓</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>One for each object</source>
        <translation>每个对象一种</translation>
    </message>
    <message>
        <source>Opacity of the layer</source>
        <translation>图层的不透明度</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Values up to this are hidden. With a colour map that has two sides, so are those down to minus this.</source>
        <translation>不超过此值的值被隐藏。对于双向色图，不低于其相反数的负值也被隐藏。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Raise the layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower the layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation>移除此图层</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>更改图层</translation>
    </message>
    <message>
        <source>Change the threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>“%1”不是数字。请使用小数点书写。</translation>
    </message>
    <message>
        <source>It holds labels</source>
        <translation>内容为标签</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>棋盘格</translation>
    </message>
</context>
<context>
    <name>reticle::ui::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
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
        <source>Add &amp;Filter…</source>
        <translation>添加滤波器(&amp;F)…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add &amp;Branch…</source>
        <translation>添加分支(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Cancel Work</source>
        <translation>取消任务(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Recipes</source>
        <translation>流程模板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Reticle</source>
        <translation>关于 Reticle(&amp;A)</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Reticle %1

Filters images and volumes live, on the GPU or the CPU.
Free software under the MIT licence.</source>
        <translation>Reticle %1

在 GPU 或 CPU 上对图像和体数据进行实时滤波。
以 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>In the menu %1</source>
        <translation>位于“%1”菜单</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Find a command or a filter</source>
        <translation>查找命令或滤波器</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open Pro&amp;ject…</source>
        <translation>打开项目(&amp;J)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Project</source>
        <translation>保存项目(&amp;V)</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>没有可恢复的工作。</translation>
    </message>
    <message>
        <source>Open &amp;Graph…</source>
        <translation>打开处理图(&amp;G)…</translation>
    </message>
    <message>
        <source>Save Gr&amp;aph…</source>
        <translation>保存处理图(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Open Image…</source>
        <translation>打开图像(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Ra&amp;w Data…</source>
        <translation>打开原始数据(&amp;W)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>上一幅图像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>下一幅图像(&amp;N)</translation>
    </message>
    <message>
        <source>R&amp;eload</source>
        <translation>重新加载(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Choose a Series…</source>
        <translation>选择序列(&amp;C)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save Result…</source>
        <translation>保存结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as Numbered P&amp;lanes…</source>
        <translation>保存为带编号的平面(&amp;L)…</translation>
    </message>
    <message>
        <source>Save as &amp;Displayed…</source>
        <translation>按显示效果保存(&amp;D)…</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>保存表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
    <message>
        <source>E&amp;xport a Picture or a Movie…</source>
        <translation>导出图片或视频(&amp;X)…</translation>
    </message>
    <message>
        <source>Batch: %1</source>
        <translation>批处理：%1</translation>
    </message>
    <message>
        <source>Run on Man&amp;y Files…</source>
        <translation>批量处理文件(&amp;Y)…</translation>
    </message>
    <message>
        <source>Save result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>发表(&amp;P)</translation>
    </message>
    <message>
        <source>A file is still being saved. Export the figure when that is done.</source>
        <translation>仍有文件正在保存。请在保存完成后导出插图。</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>插图(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Add the View to the Figure</source>
        <translation>将视图添加到插图(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>The figure has %n panel(s).</source>
        <translation>
            <numerusform>插图有 %n 个子图。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy &amp;Methods</source>
        <translation>复制方法描述(&amp;M)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>更多工具</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>停靠面板</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>处理图</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Batch Running</source>
        <translation>批处理正在运行</translation>
    </message>
    <message>
        <source>A batch is still running. Quit and stop it? What is finished is kept.</source>
        <translation>批处理仍在运行。是否停止并退出？已完成的结果会保留。</translation>
    </message>
    <message>
        <source>A file is still being saved. Quit and give it up?</source>
        <translation>仍有文件正在保存。是否放弃保存并退出？</translation>
    </message>
    <message>
        <source>Still Saving</source>
        <translation>仍在保存</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>There is unsaved work. Save it as a project first?</source>
        <translation>有未保存的工作。是否先保存为项目？</translation>
    </message>
    <message>
        <source>Run the Graph&apos;s Code?</source>
        <translation>运行处理图中的代码？</translation>
    </message>
    <message>
        <source>This graph carries program code. Run it only if you trust where it came from: it can do whatever you can do on this computer.</source>
        <translation>此处理图带有程序代码。请仅在信任其来源时运行：您能在本机上做的任何事，它都能做。</translation>
    </message>
    <message>
        <source>Run the Code</source>
        <translation>运行代码</translation>
    </message>
    <message>
        <source>Open without Running It</source>
        <translation>打开但不运行</translation>
    </message>
    <message>
        <source>Recover Unsaved Work?</source>
        <translation>恢复未保存的工作？</translation>
    </message>
    <message>
        <source>Reticle has ended unexpectedly, with work from %1 that was not saved.</source>
        <translation>Reticle 曾意外退出，%1 的工作尚未保存。</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Reticle has ended unexpectedly before. The File menu can recover the work that was not saved.</source>
        <translation>Reticle 此前曾意外退出。可通过“文件”菜单恢复未保存的工作。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;2D Planes</source>
        <translation>2D 平面(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;3D Volume</source>
        <translation>3D 体数据(&amp;3)</translation>
    </message>
    <message>
        <source>Three &amp;Slices and 3D</source>
        <translation>三向切片和 3D(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pin the View While Editing Other Nodes</source>
        <translation>编辑其他节点时固定视图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>元数据(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Automatic &amp;Contrast</source>
        <translation>自动对比度(&amp;C)</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Ortho</source>
        <translation>正交视图</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Dock</source>
        <translation>转到下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Reticle is started next.</source>
        <translation>语言将在下次启动 Reticle 时更改。</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>与文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Draw a &amp;Rectangle</source>
        <translation>绘制矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Draw an &amp;Ellipse</source>
        <translation>绘制椭圆(&amp;E)</translation>
    </message>
    <message>
        <source>Draw a &amp;Polygon</source>
        <translation>绘制多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Measure a &amp;Line</source>
        <translation>测量线段(&amp;L)</translation>
    </message>
    <message>
        <source>Mark a Poi&amp;nt</source>
        <translation>标记点(&amp;N)</translation>
    </message>
    <message>
        <source>Click each corner. A double-click closes the polygon.</source>
        <translation>依次单击各顶点，双击闭合多边形。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>V&amp;olume</source>
        <translation>体数据(&amp;O)</translation>
    </message>
    <message>
        <source>Clip &amp;Box</source>
        <translation>剪切框(&amp;B)</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>剪切框</translation>
    </message>
    <message>
        <source>Clip &amp;Plane</source>
        <translation>剪切平面(&amp;P)</translation>
    </message>
    <message>
        <source>Clip plane</source>
        <translation>剪切平面</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>观察方向(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前方(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Behind</source>
        <translation>后方(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Left of the Front View</source>
        <translation>前视图的左侧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right of the Front View</source>
        <translation>前视图的右侧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Above</source>
        <translation>上方(&amp;A)</translation>
    </message>
    <message>
        <source>B&amp;elow</source>
        <translation>下方(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Crosshair</source>
        <translation>十字线(&amp;C)</translation>
    </message>
    <message>
        <source>Add a &amp;Key Frame</source>
        <translation>添加关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Key frame %1</source>
        <translation>关键帧 %1</translation>
    </message>
    <message>
        <source>C&amp;lear the Graph</source>
        <translation>清空处理图(&amp;L)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Close the Image</source>
        <translation>关闭图像</translation>
    </message>
    <message>
        <source>The files in this folder are numbered, but do not say that they are planes of one image.</source>
        <translation>此文件夹中的文件带有编号，但未表明它们是同一图像的各个平面。</translation>
    </message>
    <message>
        <source>Open as a Stack</source>
        <translation>作为堆栈打开</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) came with this one.</source>
        <translation>
            <numerusform>另有 %n 个文件随此文件一同拖入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show as Layers</source>
        <translation>显示为图层</translation>
    </message>
    <message>
        <source>This image can be shown over %1.</source>
        <translation>此图像可以叠加在 %1 之上。</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>显示为图层</translation>
    </message>
    <message>
        <source>Restore the display</source>
        <translation>恢复显示设置</translation>
    </message>
    <message>
        <source>Measure an An&amp;gle</source>
        <translation>测量角度(&amp;G)</translation>
    </message>
    <message>
        <source>Click one end, the vertex and the other end.</source>
        <translation>依次点击一端、顶点和另一端。</translation>
    </message>
    <message>
        <source>Show the Node as a La&amp;yer</source>
        <translation>将节点显示为图层(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Add a File as a Layer…</source>
        <translation>添加文件为图层(&amp;A)…</translation>
    </message>
    <message>
        <source>Enlarge the Pa&amp;ne</source>
        <translation>放大窗格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Straighten the Slices</source>
        <translation>摆正切片(&amp;S)</translation>
    </message>
    <message>
        <source>Choose the Table&apos;s C&amp;olumns…</source>
        <translation>选择表格的列(&amp;O)…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Enlarge the &amp;Table</source>
        <translation>放大表格(&amp;T)</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>实验(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Images of the Experiment…</source>
        <translation>实验的图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Images…</source>
        <translation>图像…</translation>
    </message>
    <message>
        <source>&amp;Leave the Image Out…</source>
        <translation>排除该图像(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Hold Automatic Levels for All Images</source>
        <translation>为所有图像固定自动阈值(&amp;H)</translation>
    </message>
    <message>
        <source>Add the &amp;Plot to the Figure</source>
        <translation>把图表加入插图(&amp;P)</translation>
    </message>
    <message>
        <source>Save the &amp;Tests…</source>
        <translation>保存检验结果(&amp;T)…</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>tests</translation>
    </message>
    <message>
        <source>&amp;Save All Results…</source>
        <translation>保存所有结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Save All…</source>
        <translation>全部保存…</translation>
    </message>
    <message>
        <source>&amp;Close the Experiment</source>
        <translation>关闭实验(&amp;C)</translation>
    </message>
    <message>
        <source>Close the experiment</source>
        <translation>关闭实验</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Leave the Image Out</source>
        <translation>排除该图像</translation>
    </message>
    <message>
        <source>Why? The methods will say so.</source>
        <translation>原因是什么？方法部分会写明。</translation>
    </message>
    <message>
        <source>out of focus</source>
        <translation>失焦</translation>
    </message>
    <message>
        <source>debris or a bubble</source>
        <translation>碎屑或气泡</translation>
    </message>
    <message>
        <source>too few cells</source>
        <translation>细胞太少</translation>
    </message>
    <message>
        <source>Release the levels</source>
        <translation>释放阈值</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>加入插图</translation>
    </message>
    <message>
        <source>The names in this folder tell of channels or wells.</source>
        <translation>此文件夹中的文件名含有通道或孔位。</translation>
    </message>
    <message>
        <source>Make an Experiment…</source>
        <translation>创建实验…</translation>
    </message>
    <message>
        <source>Compress All TIFF Files</source>
        <translation>压缩所有 TIFF 文件</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit Labels</source>
        <translation>编辑标签(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Label</source>
        <translation>新建标签(&amp;N)</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大画笔</translation>
    </message>
    <message>
        <source>&amp;Discard This Image&apos;s Edits</source>
        <translation>放弃此图像的编辑(&amp;D)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Measure a P&amp;olyline</source>
        <translation>测量折线(&amp;O)</translation>
    </message>
    <message>
        <source>Click each corner. A double-click ends the line.</source>
        <translation>点击每个顶点。双击结束折线。</translation>
    </message>
    <message>
        <source>Coun&amp;t Points</source>
        <translation>计数点(&amp;T)</translation>
    </message>
    <message>
        <source>Click to add a point, or to take one away. Escape ends the count.</source>
        <translation>点击以添加或移除一个点。按 Escape 结束计数。</translation>
    </message>
    <message>
        <source>Draw Free&amp;hand</source>
        <translation>自由绘制(&amp;H)</translation>
    </message>
    <message>
        <source>Drag round the region.</source>
        <translation>沿区域周围拖动。</translation>
    </message>
    <message>
        <source>Trace with the &amp;Wand</source>
        <translation>用魔棒描绘(&amp;W)</translation>
    </message>
    <message>
        <source>Click an object. Drag to the right to take in more, or to the left for less.</source>
        <translation>点击一个对象。向右拖动以包含更多，向左则更少。</translation>
    </message>
    <message>
        <source>&amp;Import Regions…</source>
        <translation>导入区域(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport Regions…</source>
        <translation>导出区域(&amp;X)…</translation>
    </message>
    <message>
        <source>Classify &amp;Pixels</source>
        <translation>像素分类(&amp;P)</translation>
    </message>
    <message>
        <source>Paint a stroke on the background, press N for the next class, and paint on that. Then paint where the prediction is wrong.</source>
        <translation>在背景上画一笔，按 N 切换到下一类别并在其上绘制。然后在预测错误处继续绘制。</translation>
    </message>
    <message>
        <source>Classify &amp;Objects</source>
        <translation>对象分类(&amp;O)</translation>
    </message>
    <message>
        <source>Click a few objects of one class, press N for the next class, and click some of that. The classes&apos; names go into the table.</source>
        <translation>点击某一类别的几个对象，按 N 切换到下一类别再点击几个。类别名称会写入表格。</translation>
    </message>
    <message>
        <source>Show the Do&amp;ubt</source>
        <translation>显示不确定度(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Train on All Images…</source>
        <translation>用所有图像训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Stitch Tiles…</source>
        <translation>拼接图块…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨迹</translation>
    </message>
</context>
<context>
    <name>reticle::ui::MetadataPanel</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Withdraws every correction.</source>
        <translation>撤回所有校正。</translation>
    </message>
    <message>
        <source>Search the metadata</source>
        <translation>搜索元数据</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Reset metadata</source>
        <translation>重置元数据</translation>
    </message>
    <message>
        <source>%1, stored as %2</source>
        <translation>%1，存储类型为 %2</translation>
    </message>
    <message>
        <source>For a folder of like files: the corrections then go with the graph, also into a batch.</source>
        <translation>适用于同类文件组成的文件夹：校正将随处理图一起使用，批处理中也是如此。</translation>
    </message>
    <message>
        <source>The file&apos;s own pixel size: %1.</source>
        <translation>文件自身的像素尺寸：%1。</translation>
    </message>
    <message>
        <source>Apply to every image</source>
        <translation>应用于所有图像</translation>
    </message>
</context>
<context>
    <name>reticle::ui::OutputForm</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>If a result exists</source>
        <translation>结果已存在时</translation>
    </message>
    <message>
        <source>Stop before anything is done</source>
        <translation>停止，不做任何处理</translation>
    </message>
    <message>
        <source>Keep it, and do the rest</source>
        <translation>保留，并处理其余文件</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>{name} stands for each input&apos;s name. {z}, {c} and {t} make numbered files.</source>
        <translation>{name} 代表各输入的名称。{z}、{c} 和 {t} 用于生成带编号的文件。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Folder for the Results</source>
        <translation>结果文件夹</translation>
    </message>
    <message>
        <source>Open an image, and build the graph on it.</source>
        <translation>请打开一幅图像，并在其上构建处理图。</translation>
    </message>
    <message>
        <source>Choose a folder for the results, by its full path.</source>
        <translation>请用完整路径指定结果文件夹。</translation>
    </message>
    <message>
        <source>Give the results a name.</source>
        <translation>请为结果命名。</translation>
    </message>
    <message>
        <source>One table for all inputs cannot have {name} in its name.</source>
        <translation>所有输入共用一个表格时，名称中不能含有 {name}。</translation>
    </message>
    <message>
        <source>Put {name} in the name, so that each input gets a file of its own.</source>
        <translation>请在名称中加入 {name}，使每个输入各有一个文件。</translation>
    </message>
    <message>
        <source>Each image, unfiltered</source>
        <translation>每幅图像（未滤波）</translation>
    </message>
    <message>
        <source>The result of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>The picture as displayed; of a stack, the middle plane</source>
        <translation>按显示效果的图片；堆栈取中间平面</translation>
    </message>
    <message>
        <source>One table with all rows of %1</source>
        <translation>汇总 %1 所有行的一个表格</translation>
    </message>
    <message>
        <source>A table of %1 for each input</source>
        <translation>每个输入各一个 %1 的表格</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>The open image is a result of this graph. Open one of the inputs.</source>
        <translation>当前打开的图像是此处理图的结果。请打开其中一个输入文件。</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>另外保存</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加图</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Overlay</name>
    <message>
        <source>Preview from this part alone. The result depends on the whole image.</source>
        <translation>预览仅根据此部分计算。结果取决于整幅图像。</translation>
    </message>
    <message>
        <source>Preview at 1:%1</source>
        <translation>1:%1 预览</translation>
    </message>
    <message>
        <source>Preview, filtered at 1:%1. Zoom in for the exact result.</source>
        <translation>预览，按 1:%1 滤波。放大可查看精确结果。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草图</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>采样 %1 / %2</translation>
    </message>
    <message>
        <source>Blue is −%1, white 0 and red +%1</source>
        <translation>蓝色为 −%1，白色为 0，红色为 +%1</translation>
    </message>
    <message>
        <source>It does not reach this plane.</source>
        <translation>它未覆盖此平面。</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜切</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ParameterForm</name>
    <message>
        <source>Key frames</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>The values lie from %1 to %2, and none between Low and High. Choose another preset.</source>
        <translation>数值范围为 %1 到 %2，没有值落在“下限”和“上限”之间。请选择其他预设。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Works the value out anew for each image.</source>
        <translation>为每幅图像重新计算此值。</translation>
    </message>
    <message>
        <source>From node</source>
        <translation>来自节点</translation>
    </message>
    <message>
        <source>Edit the Code…</source>
        <translation>编辑代码…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ParameterPanel</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Sets every parameter of this node to its default.</source>
        <translation>将此节点的所有参数恢复为默认值。</translation>
    </message>
    <message>
        <source>Add a filter, and its settings appear here.</source>
        <translation>添加滤波器后，其设置将显示在此处。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Picker</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlaneSliders</name>
    <message>
        <source>Choose another of the file&apos;s series.</source>
        <translation>选择文件中的其他序列。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Time point</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>%3 (%1 of %2)</source>
        <translation>%3（第 %1 个，共 %2 个）</translation>
    </message>
    <message>
        <source>There are %1, counted from 0.</source>
        <translation>共 %1 个，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlateMap</name>
    <message>
        <source>Plate map</source>
        <translation>孔板图</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n 幅图像</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlayButton</name>
    <message>
        <source>Play through %1</source>
        <translation>沿 %1 播放</translation>
    </message>
    <message>
        <source>Plays through %1. Right-click for the speed.</source>
        <translation>沿 %1 播放。右击可设置速度。</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 帧/秒</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Plot</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlotControls</name>
    <message>
        <source>What is plotted</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>What it is plotted by</source>
        <translation>绘制的依据</translation>
    </message>
    <message>
        <source>Kind of plot</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation>颜色表示的内容</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>Violin</source>
        <translation>小提琴图</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>折线图</translation>
    </message>
    <message>
        <source>For doses and times: the replicates&apos; mean and standard deviation.</source>
        <translation>用于剂量和时间：各重复的平均值和标准差。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Colours, replicates, the control and the tests.</source>
        <translation>颜色、重复、对照和检验。</translation>
    </message>
    <message>
        <source>by</source>
        <translation>按</translation>
    </message>
    <message>
        <source>Change the plot</source>
        <translation>更改图表</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Test on Objects, Not on Replicates</source>
        <translation>按对象而非重复检验</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlotPanel</name>
    <message>
        <source>Column along x</source>
        <translation>x 轴的列</translation>
    </message>
    <message>
        <source>Column along y</source>
        <translation>y 轴的列</translation>
    </message>
    <message>
        <source>What the gate does</source>
        <translation>门的作用</translation>
    </message>
    <message>
        <source>by</source>
        <translation>按</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>The gate keeps only its objects, or classes all as positive and negative.</source>
        <translation>门只保留其中的对象，或把所有对象分为阳性和阴性。</translation>
    </message>
    <message>
        <source>Click an object, or drag a gate round some. Past the plot&apos;s edge, a gate is open.</source>
        <translation>单击一个对象，或拖出一个门圈住一些对象。超出图表边缘时门为开放的。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Pixels of the two channels</source>
        <translation>两个通道的像素</translation>
    </message>
    <message>
        <source>Pixels: %1 by %2</source>
        <translation>像素：%1 对 %2</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ProfilePanel</name>
    <message>
        <source>Kind of profile</source>
        <translation>剖面曲线类型</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copies the profile&apos;s numbers, for a spreadsheet.</source>
        <translation>复制剖面曲线的数值，可粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Select a line for its profile, or any region of a stack for its course through z or t.</source>
        <translation>选择一条线段可查看其剖面曲线；选择堆栈中的任一区域可查看其沿 z 或 t 的变化。</translation>
    </message>
    <message>
        <source>Along the line</source>
        <translation>沿线段</translation>
    </message>
    <message>
        <source>Mean through z</source>
        <translation>均值随 z 的变化</translation>
    </message>
    <message>
        <source>planes</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Mean through t</source>
        <translation>均值随 t 的变化</translation>
    </message>
    <message>
        <source>time points</source>
        <translation>时间点</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ProfilePlot</name>
    <message>
        <source>Profile</source>
        <translation>剖面曲线</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RawDialog</name>
    <message>
        <source>Open Raw Data</source>
        <translation>打开原始数据</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Bytes to skip</source>
        <translation>跳过的字节数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>BT.601 video</source>
        <translation>BT.601 视频</translation>
    </message>
    <message>
        <source>BT.709 video</source>
        <translation>BT.709 视频</translation>
    </message>
    <message>
        <source>JPEG, full range</source>
        <translation>JPEG，全范围</translation>
    </message>
    <message>
        <source>Y, U, V as stored</source>
        <translation>Y、U、V 按存储原样</translation>
    </message>
    <message>
        <source>Highest byte first</source>
        <translation>高位字节在前</translation>
    </message>
    <message>
        <source>A plane for each channel</source>
        <translation>每个通道各占一个平面</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RegionEdits</name>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Mask with %1</source>
        <translation>用 %1 作掩膜</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>共享 %1</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点集</translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation>添加区域</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RegionsPanel</name>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name of the region</source>
        <translation>区域名称</translation>
    </message>
    <message>
        <source>Shape of the region</source>
        <translation>区域形状</translation>
    </message>
    <message>
        <source>The shape, and x and y of its corners or ends, in the opened image&apos;s pixels.</source>
        <translation>形状及其各顶点或端点的 x 和 y，以所打开图像的像素为单位。</translation>
    </message>
    <message>
        <source>Use as Mask</source>
        <translation>用作掩膜</translation>
    </message>
    <message>
        <source>Adds nodes that keep what lies in this region.</source>
        <translation>添加节点，以保留此区域内的内容。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copies the table, for a spreadsheet.</source>
        <translation>复制表格，可粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Draw a region or a line with the tools above the image.</source>
        <translation>请用图像上方的工具绘制区域或线段。</translation>
    </message>
    <message>
        <source>Those without numbers lie on other planes.</source>
        <translation>没有数值的区域位于其他平面上。</translation>
    </message>
    <message>
        <source>Unfiltered</source>
        <translation>未滤波</translation>
    </message>
    <message>
        <source>A region belongs to the image that it was drawn on. This applies it to every image, in a batch too.</source>
        <translation>区域属于绘制它的图像。勾选后将其应用于每幅图像，批处理时也是如此。</translation>
    </message>
    <message>
        <source>Regions are measured in the 2D view and in the slices.</source>
        <translation>区域在 2D 视图和切片中测量。</translation>
    </message>
    <message>
        <source>Every image</source>
        <translation>每幅图像</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Class of the region</source>
        <translation>区域的类别</translation>
    </message>
    <message>
        <source>points</source>
        <translation>个点</translation>
    </message>
    <message>
        <source>All planes</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>All time points</source>
        <translation>所有时间点</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RenderScheduler</name>
    <message>
        <source>Cancelled. Change a setting, or press F5 to go on.</source>
        <translation>已取消。更改设置或按 F5 继续。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SeriesChooser</name>
    <message>
        <source>Choose a Series</source>
        <translation>选择序列</translation>
    </message>
    <message>
        <source>%1 holds %2 series. Which one should be opened?</source>
        <translation>%1 包含 %2 个序列。要打开哪一个？</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>显示为图层</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ShortcutSheet</name>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Pan, turn or move the crosshair</source>
        <translation>平移、旋转或移动十字线</translation>
    </message>
    <message>
        <source>Step through z or t</source>
        <translation>沿 z 或 t 步进</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>移动卷帘</translation>
    </message>
    <message>
        <source>Place a region, or close a polygon</source>
        <translation>放置区域或闭合多边形</translation>
    </message>
    <message>
        <source>Move the region</source>
        <translation>移动区域</translation>
    </message>
    <message>
        <source>Resize the region</source>
        <translation>调整区域大小</translation>
    </message>
    <message>
        <source>Delete the region</source>
        <translation>删除区域</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>在处理图中</translation>
    </message>
    <message>
        <source>Select a node</source>
        <translation>选择节点</translation>
    </message>
    <message>
        <source>Find a filter</source>
        <translation>查找滤波器</translation>
    </message>
    <message>
        <source>Move the node</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Switch it on or off</source>
        <translation>启用或停用节点</translation>
    </message>
    <message>
        <source>Rewire it</source>
        <translation>重新连接节点</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Window and level</source>
        <translation>窗宽和窗位</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SlabControl</name>
    <message>
        <source>What a slab shows</source>
        <translation>厚层的显示方式</translation>
    </message>
    <message>
        <source>Slab thickness</source>
        <translation>厚层厚度</translation>
    </message>
    <message>
        <source>Shows several planes at once. Type a thickness, or turn the wheel.</source>
        <translation>同时显示多个平面。可输入厚度或滚动滚轮。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>厚层</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SlotBar</name>
    <message>
        <source>Edit how this channel looks.</source>
        <translation>编辑此通道的外观。</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The device, the way that frames reach the screen, and the last frame&apos;s time. Click to choose another device.</source>
        <translation>设备、画面传到屏幕的方式，以及上一帧的耗时。单击可选择其他设备。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>interop</source>
        <translation>互操作</translation>
    </message>
    <message>
        <source>host copy</source>
        <translation>经主机复制</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Shows what is in doubt about this image.</source>
        <translation>显示此图像存在的疑问。</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>world %1</source>
        <translation>世界坐标 %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::StitchDialog</name>
    <message>
        <source>Placing</source>
        <translation>放置方式</translation>
    </message>
    <message>
        <source>Stitch Tiles</source>
        <translation>拼接图块</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Choose the Tiles</source>
        <translation>选择图块</translation>
    </message>
    <message>
        <source>Where the stage or the files say</source>
        <translation>按载物台或文件给出的位置</translation>
    </message>
    <message>
        <source>On a grid, by names such as r2_c3</source>
        <translation>按网格，依据 r2_c3 这类名称</translation>
    </message>
    <message>
        <source>On a grid, row by row</source>
        <translation>按网格，逐行</translation>
    </message>
    <message>
        <source>By a sheet of name, x and y</source>
        <translation>按含 name、x 和 y 的表格</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Compare in channel</source>
        <translation>用于比较的通道</translation>
    </message>
    <message>
        <source>This small file lists the tiles with their places, and opens as the mosaic.</source>
        <translation>这个小文件列出图块及其位置，打开即为拼接图。</translation>
    </message>
    <message>
        <source>Keep the places in</source>
        <translation>位置保存于</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Even out the light of each tile</source>
        <translation>使各图块光照均匀</translation>
    </message>
    <message>
        <source>The tiles within %1</source>
        <translation>%1 中的图块</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Storage</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Open graph</source>
        <translation>打开处理图</translation>
    </message>
    <message>
        <source>The rest of the project is open. Open the image from where it is now.</source>
        <translation>项目的其余部分已打开。请从图像现在的位置打开它。</translation>
    </message>
    <message>
        <source>Saving was cancelled. Nothing was written.</source>
        <translation>已取消保存，未写入任何内容。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>Apply It</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>The graph also reads %1.</source>
        <translation>该处理图还会读取 %1。</translation>
    </message>
    <message>
        <source>Reset metadata</source>
        <translation>重置元数据</translation>
    </message>
    <message>
        <source>Restore the corrections and regions</source>
        <translation>恢复校正和区域</translation>
    </message>
    <message>
        <source>Looking for its series</source>
        <translation>正在查找其序列</translation>
    </message>
    <message>
        <source>Open the Series</source>
        <translation>打开序列</translation>
    </message>
    <message>
        <source>This file is one slice of a series.</source>
        <translation>此文件是一个序列中的一张切片。</translation>
    </message>
    <message>
        <source>Finding the levels</source>
        <translation>正在求阈值</translation>
    </message>
    <message>
        <source>Hold the levels</source>
        <translation>固定阈值</translation>
    </message>
    <message>
        <source>Reticle does not read %1 itself. Bio-Formats may.</source>
        <translation>Reticle 无法直接读取 %1，Bio-Formats 或许可以。</translation>
    </message>
    <message>
        <source>Convert and Open</source>
        <translation>转换并打开</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>正在转换 %1</translation>
    </message>
    <message>
        <source>This file holds regions from ImageJ.</source>
        <translation>此文件包含来自 ImageJ 的区域。</translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>添加它们</translation>
    </message>
    <message>
        <source>%1 holds no regions.</source>
        <translation>%1 中没有区域。</translation>
    </message>
    <message>
        <source>These regions are too many to edit one by one, so a node makes labels of them.</source>
        <translation>区域太多，无法逐个编辑，因此由一个节点将其转为标签。</translation>
    </message>
    <message>
        <source>Stitching %1</source>
        <translation>正在拼接 %1</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TablePanel</name>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 in all</source>
        <translation>共 %1 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>A mask is measured as one object. Label gives each connected piece a number of its own.</source>
        <translation>掩膜作为一个对象测量。连通域标记会为每个连通部分单独编号。</translation>
    </message>
    <message>
        <source>The mask as a whole</source>
        <translation>整个掩膜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>No table</source>
        <translation>没有表格</translation>
    </message>
    <message>
        <source>The image has been through these filters. Click Measure to run them again.</source>
        <translation>该图像已经过这些滤镜。单击“测量”可再次运行。</translation>
    </message>
    <message>
        <source>The shown node is wired to no Measure node that works.</source>
        <translation>所显示的节点没有连接到可用的“测量”节点。</translation>
    </message>
    <message>
        <source>%L1 before the gate</source>
        <translation>设门前 %L1 个</translation>
    </message>
    <message>
        <source>%1 % %2</source>
        <translation>%1 % %2</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>%1 % of the image</source>
        <translation>占图像的 %1 %</translation>
    </message>
    <message>
        <source>Count Its Pieces</source>
        <translation>统计其各部分</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TableView</name>
    <message>
        <source>Copy the Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Totals and means</source>
        <translation>合计与均值</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ToolPanel</name>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Drag to paint. Ctrl+click takes a label from the image.</source>
        <translation>拖动以绘制。Ctrl+点击可从图像中拾取标签。</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动以擦除。</translation>
    </message>
    <message>
        <source>Draw round something, and it is filled.</source>
        <translation>圈出某处，即被填充。</translation>
    </message>
    <message>
        <source>Click within a closed line, or on a piece to give it the label.</source>
        <translation>在闭合线内点击，或点击某一部分以赋予该标签。</translation>
    </message>
    <message>
        <source>Click, and the label spreads over like values.</source>
        <translation>点击后，标签将扩展到相近的值。</translation>
    </message>
    <message>
        <source>Draw a stroke right across an object.</source>
        <translation>画一条完全穿过对象的线。</translation>
    </message>
    <message>
        <source>Click once in each of an object&apos;s two parts.</source>
        <translation>在对象的两个部分中各点击一次。</translation>
    </message>
    <message>
        <source>Click an object to delete it.</source>
        <translation>点击对象以删除它。</translation>
    </message>
    <message>
        <source>Click an object to delete all others.</source>
        <translation>点击对象以删除其他所有对象。</translation>
    </message>
    <message>
        <source>Draw round what is to go, through the whole depth. With Ctrl, round what is to stay.</source>
        <translation>圈出要去除的部分，贯穿整个深度。按住 Ctrl 则圈出要保留的部分。</translation>
    </message>
    <message>
        <source>Fills the planes between those that have the label.</source>
        <translation>填充含有该标签的各层之间的层。</translation>
    </message>
    <message>
        <source>The number that is painted</source>
        <translation>所绘制的编号</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>The label&apos;s colour</source>
        <translation>标签的颜色</translation>
    </message>
    <message>
        <source>The label&apos;s name</source>
        <translation>标签的名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter, in pixels</source>
        <translation>画笔直径（像素）</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Changes only the pixels whose values, in the selected channel, lie in this range.</source>
        <translation>仅更改在所选通道中取值位于此范围内的像素。</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>“%1”不是数字。请使用小数点书写。</translation>
    </message>
    <message>
        <source>Working… Escape cancels.</source>
        <translation>正在处理…按 Escape 取消。</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>请选择工具。</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Spare other labels</source>
        <translation>不覆盖其他标签</translation>
    </message>
    <message>
        <source>Only values</source>
        <translation>仅限取值</translation>
    </message>
    <message>
        <source>Click two objects, or drag from one across several.</source>
        <translation>点击两个对象，或从一个对象拖过多个对象。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TraceTool</name>
    <message>
        <source>Traced</source>
        <translation>描绘</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>自由形状</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TrackEdits</name>
    <message>
        <source>Cut a link</source>
        <translation>切断连接</translation>
    </message>
    <message>
        <source>Join two objects</source>
        <translation>连接两个对象</translation>
    </message>
    <message>
        <source>Discard the edited links</source>
        <translation>放弃已编辑的连接</translation>
    </message>
    <message>
        <source>Show or hide the tails</source>
        <translation>显示或隐藏尾迹</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TrackPanel</name>
    <message>
        <source>time points</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Column over time</source>
        <translation>随时间变化的列</translation>
    </message>
    <message>
        <source>Course of each track</source>
        <translation>各轨迹的变化</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>谱系</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>Shows the way that each object has come, in movies and figures too.</source>
        <translation>显示每个对象走过的路径，影片和图中也会显示。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>The selected object begins a new track, at the time point in view.</source>
        <translation>所选对象从当前时间点开始一条新轨迹。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Links the selected object with the one that you click next, at another time point. For a division, join both daughters to their mother.</source>
        <translation>将所选对象与您接下来在另一时间点点击的对象相连。对于分裂，请将两个子细胞都连到母细胞。</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>Forgets this image&apos;s cuts and joins.</source>
        <translation>清除此图像的切断和连接。</translation>
    </message>
    <message>
        <source>Show a node that comes after the tracking.</source>
        <translation>请显示位于追踪之后的节点。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln 条轨迹</numerusform>
        </translation>
    </message>
    <message>
        <source>along x: %1</source>
        <translation>x 轴：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited link(s)</source>
        <translation>
            <numerusform>%Ln 个已编辑的连接</numerusform>
        </translation>
    </message>
    <message>
        <source>track %1 is selected</source>
        <translation>已选择轨迹 %1</translation>
    </message>
    <message>
        <source>Go to another time point, and click the same object there.</source>
        <translation>请转到另一个时间点，并点击那里的同一对象。</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Welcome</name>
    <message>
        <source>Open an Image…</source>
        <translation>打开图像…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Drop an image, a volume or a folder here.</source>
        <translation>将图像、体数据或文件夹拖放到此处。</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>或试用示例</translation>
    </message>
    <message>
        <source>Or follow a recipe</source>
        <translation>或按配方操作</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>OpenGL could not take the frame (error %1).</source>
        <translation>OpenGL 无法接收该帧（错误 %1）。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>TIFF picture</source>
        <translation>TIFF 图片</translation>
    </message>
    <message>
        <source>A figure cannot be saved as %1. End its name with .pdf, .svg, .png or .tif.</source>
        <translation>插图无法保存为 %1。请使用扩展名 .pdf、.svg、.png 或 .tif。</translation>
    </message>
    <message>
        <source>The panels are too narrow for their text. Widen the figure, or take fewer columns.</source>
        <translation>子图过窄，容纳不下其文字。请加宽插图或减少列数。</translation>
    </message>
    <message>
        <source>This makes an image of %1.</source>
        <translation>将得到 %1 的图像。</translation>
    </message>
    <message>
        <source>A camera can have at most %1 key frames.</source>
        <translation>相机最多可有 %1 个关键帧。</translation>
    </message>
    <message>
        <source>%1 holds raw data. Double-click it to say how that is laid out.</source>
        <translation>%1 包含原始数据。请双击它以指定数据布局。</translation>
    </message>
    <message>
        <source>This file has no series “%1”, so its first is shown.</source>
        <translation>此文件没有序列“%1”，因此显示其第一个序列。</translation>
    </message>
    <message>
        <source>%1 is a saved result, so it is shown as it is. Click a node to filter it again.</source>
        <translation>%1 是已保存的结果，因此按原样显示。单击节点可再次对其滤波。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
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
        <source>about %1 s left</source>
        <translation>剩余约 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>剩余约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>剩余约 %1 小时</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未标明</translation>
    </message>
    <message>
        <source>Reticle graph</source>
        <translation>Reticle 处理图</translation>
    </message>
    <message>
        <source>Reticle project</source>
        <translation>Reticle 项目</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>逗号分隔值</translation>
    </message>
    <message>
        <source>Count Nuclei</source>
        <translation>细胞核计数</translation>
    </message>
    <message>
        <source>Measure a Second Channel per Cell</source>
        <translation>逐细胞测量第二通道</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, and how far a cell reaches in Grow labels. The table has each channel&apos;s values, from mean_c0 on.</source>
        <translation>在“通道”中选择细胞核所在的通道，并在“扩展标签”中设置细胞的范围。表格从 mean_c0 起列出各通道的值。</translation>
    </message>
    <message>
        <source>Segment Nuclei in 3D</source>
        <translation>3D 细胞核分割</translation>
    </message>
    <message>
        <source>Volume of Bone or Vessels in CT</source>
        <translation>CT 中骨骼或血管的体积</translation>
    </message>
    <message>
        <source>Set the level in Threshold: about 300 HU for bone, and 150 HU for vessels with contrast. The volume stands above the table. Press 3D to see what it counts.</source>
        <translation>在“阈值分割”中设置阈值：骨骼约为 300 HU，增强血管约为 150 HU。体积显示在表格上方。单击“3D”查看计入的部分。</translation>
    </message>
    <message>
        <source>Tone-Map and Denoise an HDR Picture</source>
        <translation>HDR 图片的色调映射与降噪</translation>
    </message>
    <message>
        <source>Set the exposure in Tone map, and the strength in Non-local means. Then save the result as PNG.</source>
        <translation>在“色调映射”中设置曝光，在“非局部均值”中设置强度，然后将结果保存为 PNG。</translation>
    </message>
    <message>
        <source>A scale bar of %1 does not suit it. Choose a length from 1 to 80 percent of its width.</source>
        <translation>%1 的比例尺不适合该子图。请选择其宽度的 百分之 1 到 80 之间的长度。</translation>
    </message>
    <message>
        <source>The file states a pixel size of %1, which is more likely a printer&apos;s than the specimen&apos;s.</source>
        <translation>该文件声明的像素尺寸为 %1，这更可能是打印分辨率，而非样本的尺寸。</translation>
    </message>
    <message>
        <source>At most %1 layers can be shown.</source>
        <translation>最多可显示 %1 个图层。</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>斜切</translation>
    </message>
    <message>
        <source>Choose the folder that holds the images.</source>
        <translation>请选择存放图像的文件夹。</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Its file, or the first of its files.</source>
        <translation>其文件，或其第一个文件。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>made of</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Its files, or why it cannot be used.</source>
        <translation>其文件，或不可用的原因。</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 个通道</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>%1 time points</source>
        <translation>%1 个时间点</translation>
    </message>
    <message>
        <source>one file</source>
        <translation>一个文件</translation>
    </message>
    <message>
        <source>one series</source>
        <translation>一个序列</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Its objects, at all time points.</source>
        <translation>其所有时间点的对象。</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Why it does not count, or what is in doubt.</source>
        <translation>不计入的原因，或存疑之处。</translation>
    </message>
    <message>
        <source>The graph has changed meanwhile. Hold the levels again.</source>
        <translation>处理图在此期间已更改。请重新固定阈值。</translation>
    </message>
    <message>
        <source>Ratio of Nucleus to Cytoplasm</source>
        <translation>核质比</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, the protein&apos;s in Channel (2), and the ring&apos;s width in Grow labels.</source>
        <translation>在“通道”中选择细胞核的通道，在“通道 (2)”中选择蛋白的通道，并在“扩展标签”中设定环的宽度。</translation>
    </message>
    <message>
        <source>Foci per Nucleus</source>
        <translation>每个细胞核的焦点数</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel and the foci&apos;s in Channel (2), and check the marks in Find spots.</source>
        <translation>在“通道”中选择细胞核的通道，在“通道 (2)”中选择焦点的通道，并在“查找斑点”中检查标记。</translation>
    </message>
    <message>
        <source>Colocalisation</source>
        <translation>共定位</translation>
    </message>
    <message>
        <source>Choose the two channels. For a row for each cell, wire labels to the node.</source>
        <translation>请选择两个通道。若要每个细胞一行，请把标签连接到该节点。</translation>
    </message>
    <message>
        <source>Regions that lie across the image&apos;s planes cannot be saved. Left out: %1.</source>
        <translation>与图像各层相交的区域无法保存。已略去：%1。</translation>
    </message>
    <message>
        <source>Regions of ImageJ and QuPath</source>
        <translation>ImageJ 和 QuPath 的区域</translation>
    </message>
    <message>
        <source>The image with ImageJ&apos;s overlay</source>
        <translation>带 ImageJ 叠加层的图像</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Show the three slices first, with Ortho.</source>
        <translation>请先用正交视图显示三个切面。</translation>
    </message>
    <message>
        <source>A link leads from one time point to a later one.</source>
        <translation>连接须从一个时间点指向更晚的时间点。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Enhance</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>Channels and values</source>
        <translation>通道与数值</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Time and alignment</source>
        <translation>时间与对齐</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Share of DAB-Positive Tissue</source>
        <translation>DAB 阳性组织的比例</translation>
    </message>
    <message>
        <source>Set the level in Threshold by the unstained parts, and keep it for all sections. The column fraction is the positive share of the picture.</source>
        <translation>依据未染色部分设定阈值，并对所有切片保持不变。fraction 列是图像中阳性部分的比例。</translation>
    </message>
    <message>
        <source>Length and Branches of Neurites</source>
        <translation>神经突的长度和分支</translation>
    </message>
    <message>
        <source>Set the scale in Ridges to half a neurite&apos;s width, check the mask in Threshold, and cut off the twigs in Skeleton.</source>
        <translation>在“脊线”中将尺度设为神经突宽度的一半，检查掩膜，并在“骨架”中剪去细枝。</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Movies and tiles</source>
        <translation>影片与图块</translation>
    </message>
    <message>
        <source>Track Nuclei</source>
        <translation>追踪细胞核</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel. The Tracks dock plots any column over time; click a line to go to its nucleus.</source>
        <translation>在“通道”中选择细胞核的通道。“轨迹”面板可绘制任一列随时间的变化；点击线条即可转到其细胞核。</translation>
    </message>
    <message>
        <source>Stitch Tiles</source>
        <translation>拼接图块</translation>
    </message>
    <message>
        <source>The mosaic opens like any image. Look at its seams, and then filter or save it.</source>
        <translation>拼接图可像其他图像一样打开。请查看接缝，然后滤波或保存。</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>体数据</translation>
    </message>
    <message>
        <source>Porosity and Pore Sizes</source>
        <translation>孔隙率和孔径</translation>
    </message>
    <message>
        <source>Check the spacing, and the pores in Threshold. The column fraction is the porosity, and mean_c0 the pores&apos; mean diameter.</source>
        <translation>请检查间距和孔隙的掩膜。fraction 列是孔隙率，mean_c0 是平均孔径。</translation>
    </message>
    <message>
        <source>Isosurface of a Band-Passed Map</source>
        <translation>带通滤波密度图的等值面</translation>
    </message>
    <message>
        <source>Set the periods in Band pass, and the surface&apos;s level on its histogram.</source>
        <translation>在“带通”中设定周期，并在直方图上设定表面的水平。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Figure of the Channels and Their Merge</source>
        <translation>各通道及其合并的图</translation>
    </message>
    <message>
        <source>Choose Inset in the figure, and drag over a detail. For a further panel, zoom the canvas and add the view.</source>
        <translation>在图中选择“插图”并拖过细节。要再加一个子图，请缩放画布并添加视图。</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel. If many are cut or joined, set the diameter in Find nuclei.</source>
        <translation>在“通道”中选择细胞核所在的通道。如果许多被切开或连在一起，请在“查找细胞核”中设置直径。</translation>
    </message>
    <message>
        <source>Count Nuclei in Histology</source>
        <translation>组织切片中的细胞核计数</translation>
    </message>
    <message>
        <source>If many nuclei are cut or joined, set their diameter in Find nuclei.</source>
        <translation>如果许多细胞核被切开或连在一起，请在“查找细胞核”中设置直径。</translation>
    </message>
    <message>
        <source>Count Bright Objects</source>
        <translation>明亮对象计数</translation>
    </message>
    <message>
        <source>Choose their channel in Channel, and check the mask in Threshold. If neighbours stay joined, lower the prominence in Split objects; if one is cut, raise it.</source>
        <translation>在“通道”中选择它们所在的通道，并在“阈值”中检查掩膜。如果相邻对象仍连在一起，请降低“拆分对象”中的显著度；如果某个被切开，请提高它。</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, and check the labels through the planes. Press 3D to see the nuclei.</source>
        <translation>在“通道”中选择细胞核所在的通道，并逐层检查标签。按 3D 查看细胞核。</translation>
    </message>
    <message>
        <source>Each value counts as one object. If this is a picture and not labels, add Threshold and Label before Measure.</source>
        <translation>每个数值都算作一个对象。如果这是图片而不是标签，请在测量之前添加阈值和标记。</translation>
    </message>
</context>
</TS>
