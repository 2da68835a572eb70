#include "ui/window/export_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/geometry.h"
#include "ui/paint/landmarks.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

using enum Movie::Kind;

ExportDialog::ExportDialog(const Document& document, QWidget* parent)
    : QDialog(parent),
      catalog_(document.toolkit().catalog),
      scene_(document.scene()),
      verdict_(plainLabel({}, "quiet")) {
    setWindowTitle(tr("Export a Picture or a Movie"));
    form_->setContentsMargins(18, 18, 18, 14);
    form_->setSpacing(10);
    view_ = addChoice("view", tr("View"));
    if (document.camera()) view_->addItem(tr("3D"), -1);
    if (!document.shownCamera())
        for (const Axis normal : {Axis::Z, Axis::Y, Axis::X})
            if (normal == Axis::Z || document.shownImage()->size.z > 1)
                view_->addItem(planesName(*document.shownImage(), normal), int(normal));
    kind_ = addChoice("kind", tr("Make"));
    width_ = addNumber(*form_, "width", tr("Width"), 1, limits::pictureSide, 1920);
    height_ = addNumber(*form_, "height", tr("Height"), 1, limits::pictureSide, 1080);
    frames_ = addNumber(*form_, "frames", tr("Frames"), 2, limits::movieFrames, 150);
    rate_ = addNumber(*form_, "rate", tr("Frames a second"), 1, 240,
                      QSettings().value("export/rate", Movie().framesPerSecond).toInt());
    format_ = addChoice("format", tr("Format"));
    format_->addItems({tr("MP4 video"), tr("Numbered PNG pictures")});
    format_->setCurrentIndex(QSettings().value("export/numbered").toBool() ? 1 : 0);
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumSize(340, 3 * fontMetrics().height());
    form_->addRow(verdict_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    form_->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &QComboBox::currentIndexChanged, this, &ExportDialog::offerKinds);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        if (const auto size = naturalSize()) frames_->setValue(int(size->t));
        refresh();
    });
    // A plane keeps its proportions.
    for (const auto& [edited, other] : {std::pair{width_, height_}, {height_, width_}})
        connect(edited, &QSpinBox::valueChanged, this, [this, other = other](int side) {
            const auto size = filmsCamera() ? std::nullopt : naturalSize();
            if (!size) return;
            const QSignalBlocker quiet(other);
            const double aspect = double(size->x) / double(size->y);
            other->setValue(int(std::lround(other == height_ ? side / aspect : side * aspect)));
        });
    for (QSpinBox* box : {width_, height_, frames_, rate_})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    offerKinds();
}

QString ExportDialog::planesName(const ImageInfo& volume, Axis normal) {
    const QString name = tr("Planes across %1").arg(letterOf(normal));
    const Calibration plane = flattened(volume, normal, {0, 1}).calibration;
    return plane.patient ? QString("%1: %2").arg(name, Anatomy::planeName(plane.directions)) : name;
}

void ExportDialog::accept() {
    QSettings settings;
    settings.setValue("export/kind", Movie::kindNames[size_t(movie().kind)]);
    settings.setValue("export/rate", rate_->value());
    settings.setValue("export/numbered", wantsNumberedPictures());
    if (filmsCamera()) settings.setValue("export/size", QSize(width_->value(), height_->value()));
    QDialog::accept();
}

Scene ExportDialog::scene() const {
    return filmsCamera() ? withCameraAsOutput(scene_, catalog_) : scene_;
}

Movie ExportDialog::movie() const {
    Movie movie{.kind = Movie::Kind(kind_->currentData().toInt()),
                .size = Size{width_->value(), height_->value()},
                .framesPerSecond = double(rate_->value()),
                .normal = filmsCamera() ? Axis::Z : Axis(view_->currentData().toInt())};
    if (movie.kind == Turntable || movie.kind == KeyFrames) movie.frames = frames_->value();
    return movie;
}

QComboBox* ExportDialog::addChoice(const char* name, const QString& label) {
    QComboBox* box = choiceBox(label);
    box->setObjectName(name);
    form_->addRow(label, box);
    return box;
}

void ExportDialog::offerKinds() {
    kind_->clear();
    kind_->addItem(tr("A still picture"), int(Still));
    if (filmsCamera()) {
        kind_->addItem(tr("A turntable movie"), int(Turntable));
        kind_->addItem(tr("A movie through the key frames"), int(KeyFrames));
    } else {
        kind_->addItem(tr("A movie through the slices"), int(Slices));
    }
    kind_->addItem(tr("A movie through time"), int(Time));
    const QSize last = QSettings().value("export/size", QSize(1920, 1080)).toSize();
    const Size size = filmsCamera() ? Size{last.width(), last.height()} : naturalSize().value_or(Size{});
    for (const auto& [box, side] : {std::pair{width_, size.x}, {height_, size.y}}) {
        const QSignalBlocker quiet(box);
        box->setValue(int(side));
    }
    const auto lastKind =
        std::ranges::find(Movie::kindNames, QSettings().value("export/kind").toString()) - Movie::kindNames.begin();
    kind_->setCurrentIndex(std::max(kind_->findData(int(lastKind)), 0));
    refresh();
}

std::optional<Size> ExportDialog::naturalSize() const {
    Movie natural = movie();
    natural.size.reset();
    natural.frames.reset();
    try {
        return natural.describe(scene(), catalog_).size;
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

void ExportDialog::refresh() {
    const Movie chosen = movie();
    form_->setRowVisible(view_, view_->count() > 1);
    form_->setRowVisible(frames_, chosen.frames.has_value());
    for (QWidget* row : std::initializer_list<QWidget*>{rate_, format_})
        form_->setRowVisible(row, chosen.kind != Still);
    try {
        const Index frames = chosen.describe(scene(), catalog_).size.t;
        verdict_->setText(chosen.kind == Still ? tr("8-bit RGB, as the window shows it.")
                                               : tr("%1 frames, which last %2 s.")
                                                     .arg(frames)
                                                     .arg(shortText(double(frames) / chosen.framesPerSecond)));
        export_->setEnabled(true);
    } catch (const UsageError& error) {
        verdict_->setText(translated(error.message()));
        export_->setEnabled(false);
    }
    adjustSize();
}

} // namespace reticle::ui
