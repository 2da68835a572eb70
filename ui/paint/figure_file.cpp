#include "ui/paint/figure_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/base/error.h"
#include "core/os/atomic_file.h"
#include "ui/paint/figure_page.h"

namespace reticle::ui {
namespace {

/// Those who draw in vectors count their pages in whole units, so these are small ones.
constexpr int unitsPerPoint = 20;

void paintOn(QPaintDevice& device, const FigurePage& page) {
    QPainter painter(&device);
    page.paint(painter);
}

void writeSvg(const FigurePage& page, QIODevice& into) {
    QSvgGenerator svg;
    svg.setOutputDevice(&into);
    svg.setResolution(72 * unitsPerPoint);
    svg.setSize((page.size() * unitsPerPoint).toSize());
    svg.setViewBox(QRect({}, svg.size()));
    svg.setTitle(" ");
    svg.setDescription("Reticle " RETICLE_VERSION);
    paintOn(svg, page);
}

void writePdf(const FigurePage& page, QIODevice& into) {
    QPdfWriter pdf(&into);
    pdf.setCreator("Reticle " RETICLE_VERSION);
    pdf.setResolution(72 * unitsPerPoint);
    pdf.setPageLayout({QPageSize(page.size(), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintOn(pdf, page);
}

/// By Qt, since OpenCV cannot state a PNG's resolution.
void writePixels(const FigurePage& page, QIODevice& into, const char* format, const QString& path) {
    QImageWriter writer(&into, format);
    constexpr int lzw = 1;
    if (writer.format() == "tiff") writer.setCompression(lzw);
    if (!writer.write(page.image()))
        throw OutputError(TR("ui", "Cannot write %1: %2."), path.toStdString(), writer.errorString().toStdString());
}

} // namespace

const std::vector<FileKind>& figureKinds() {
    static const std::vector<FileKind> kinds{{TR("ui", "PDF document"), {".pdf"}},
                                             {TR("ui", "SVG drawing"), {".svg"}},
                                             {TR("ui", "PNG picture"), {".png"}},
                                             {TR("ui", "TIFF picture"), {".tif", ".tiff"}}};
    return kinds;
}

std::vector<Message> writeFigure(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                 const QString& path) {
    const std::string ending = '.' + QFileInfo(path).suffix().toLower().toStdString();
    if (std::ranges::none_of(figureKinds(),
                             [&](const FileKind& kind) { return std::ranges::count(kind.endings, ending) > 0; }))
        throw OutputError(TR("ui", "A figure cannot be saved as %1. End its name with .pdf, .svg, .png or .tif."),
                          path.toStdString());
    AtomicFile file(path.toStdString(), true);
    const FigurePage page(hostReader, toolkit, figure, figure.dpi);
    QBuffer bytes;
    bytes.open(QIODevice::ReadWrite);
    if (ending == ".pdf")
        writePdf(page, bytes);
    else if (ending == ".svg")
        writeSvg(page, bytes);
    else
        writePixels(page, bytes, ending == ".png" ? "png" : "tiff", path);
    hostReader.progress.check();
    file.writeAt(0, std::string_view(bytes.data().constData(), bytes.size()));
    file.commit();
    return page.warnings();
}

} // namespace reticle::ui
