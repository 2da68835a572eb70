#include "ui/files/raw_dialog.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/view/thumbnail.h"
#include "ui/image.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr int pictureSide = 260;

size_t typeNamed(const QString& name, size_t otherwise) {
    const auto& names = RawFormat::typeNames;
    // The unsigned ones come first, so uint8 is not taken for int8.
    const auto* found =
        std::ranges::find_if(names, [&](const char* type) { return name.contains(type, Qt::CaseInsensitive); });
    return found == names.end() ? otherwise : found - names.begin();
}

/// What the file's name says, as in `head_256x256x113_uint16.raw`, and otherwise what was chosen last.
RawFormat proposalFor(const QString& name) {
    const QSettings settings;
    RawFormat format{.width = settings.value("raw/width", 512).toInt(),
                     .height = settings.value("raw/height", 512).toInt(),
                     .type = typeNamed(name, typeNamed(settings.value("raw/type").toString(), 0))};
    if (name.endsWith(".yuv", Qt::CaseInsensitive) && !format.isYuv()) format.type = typeNamed("i420", 0);
    if (const auto size = QRegularExpression("([0-9]{1,6})x([0-9]{1,6})(?:x([0-9]{1,6}))?").match(name);
        size.hasMatch())
        std::tie(format.width, format.height, format.planes) =
            std::tuple(size.captured(1).toInt(), size.captured(2).toInt(), size.captured(3).toInt());
    return format;
}

} // namespace

RawDialog::RawDialog(const QString& path, const Toolkit& toolkit, Storage& storage, QWidget* parent)
    : QDialog(parent),
      path_(path.toStdString()),
      toolkit_(toolkit),
      picture_(plainLabel({}, "well")),
      verdict_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open Raw Data"));
    const QString name = QFileInfo(path).fileName();
    const RawFormat proposal = proposalFor(name);
    width_ = addCount("width", tr("Width"), 1, limits::axisLength, proposal.width);
    height_ = addCount("height", tr("Height"), 1, limits::axisLength, proposal.height);
    type_ = addChoice("type", tr("Type"), {RawFormat::typeNames.begin(), RawFormat::typeNames.end()}, proposal.type);
    planes_ = addCount("planes", tr("Planes"), 0, limits::axisLength, proposal.planes);
    planes_->setSpecialValueText(tr("all"));
    channels_ = addCount("channels", tr("Channels"), 1, limits::channels, 1);
    offset_ = addCount("offset", tr("Bytes to skip"), 0, std::numeric_limits<int>::max(), 0);
    matrix_ = addChoice("matrix", tr("Colours"),
                        {tr("BT.601 video"), tr("BT.709 video"), tr("JPEG, full range"), tr("Y, U, V as stored")}, 0);
    bigEndian_ = addSwitch("bigEndian", tr("Highest byte first"));
    planar_ = addSwitch("planar", tr("A plane for each channel"));

    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(4 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(plainLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, 460), "heading"), 0, 0, 1, 2);
    grid->addLayout(form_, 1, 0);
    grid->addWidget(picture_, 1, 1, Qt::AlignTop);
    grid->addWidget(verdict_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &storage, [this, &storage] {
        QSettings settings;
        settings.setValue("raw/width", width_->value());
        settings.setValue("raw/height", height_->value());
        settings.setValue("raw/type", type_->currentText());
        storage.openImage({path_, {}, format()});
    });
    preview();
}

RawDialog::~RawDialog() {
    progress_->cancel();
}

QSpinBox* RawDialog::addCount(const char* name, const QString& label, int least, int most, Index value) {
    QSpinBox* box = addNumber(*form_, name, label, least, most, int(value));
    connect(box, &QSpinBox::valueChanged, this, &RawDialog::preview);
    return box;
}

QComboBox* RawDialog::addChoice(const char* name, const QString& label, const QStringList& choices, size_t chosen) {
    QComboBox* box = choiceBox(label);
    box->setObjectName(name);
    box->setMinimumContentsLength(12);
    box->addItems(choices);
    box->setCurrentIndex(int(chosen));
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &RawDialog::preview);
    return box;
}

QCheckBox* RawDialog::addSwitch(const char* name, const QString& label) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, &RawDialog::preview);
    return box;
}

RawFormat RawDialog::format() const {
    return {width_->value(),
            height_->value(),
            planes_->isEnabled() ? planes_->value() : 0,
            channels_->value(),
            size_t(type_->currentIndex()),
            offset_->value(),
            bigEndian_->isChecked(),
            planar_->isChecked(),
            RawFormat::Matrix(matrix_->currentIndex())};
}

void RawDialog::preview() {
    const bool yuv = format().isYuv();
    for (QWidget* widget : std::initializer_list<QWidget*>{planes_, channels_, bigEndian_}) widget->setEnabled(!yuv);
    planar_->setEnabled(!yuv && channels_->value() > 1);
    matrix_->setEnabled(yuv);

    if (progress_) progress_->cancel();
    progress_ =
        worker_.submit(0, [this, number = ++previews_, request = OpenRequest{path_, {}, format()}](Progress& progress) {
            QImage image;
            std::vector<Message> verdict;
            try {
                const Source source = toolkit_.formats.open(request, progress);
                const Header& header = source.reader->header();
                verdict = header.warnings;
                verdict.emplace(verdict.begin(), TR("ui", "This makes an image of %1."), shapeText(header.image.size));
                image = toImage(thumbnailOf(*toolkit_.devices.open("cpu"), source, pictureSide, progress));
            } catch (const std::exception& error) {
                verdict = {explain(error).replacing(request.name, std::filesystem::path(request.name).filename())};
            }
            QMetaObject::invokeMethod(this, [=, this] {
                if (number != previews_) return;
                picture_->setPixmap(QPixmap::fromImage(image));
                verdict_->setText(translated(verdict));
                open_->setEnabled(!image.isNull());
            });
        });
}

} // namespace reticle::ui
