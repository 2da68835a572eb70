#include "ui/compare/compare_bar.h"

#include <fmt/format.h>

#include <QFileInfo>
#include <QVBoxLayout>

#include "core/base/error.h"
#include "core/view/comparison.h"
#include "ui/model/measurement_target.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

CompareBar::CompareBar(Document& document, RenderScheduler& scheduler)
    : document_(document),
      query_(scheduler),
      file_(choiceBox(tr("File to compare with"))),
      node_(choiceBox(tr("Node to compare with"))),
      mode_(choiceBox(tr("Way to compare"))),
      similarity_(plainLabel()) {
    setProperty("look", "bar");
    file_->setObjectName("compareFile");
    node_->setObjectName("compareNode");
    mode_->setObjectName("compareMode");
    mode_->addItems({tr("Wipe"), tr("Side by side"), tr("Flicker"), tr("Difference")});
    similarity_->setObjectName("likeness");
    similarity_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A second line would make the image jump.
    similarity_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAccessibleName(tr("End the comparison"));
    connect(close, &QToolButton::clicked, this, &CompareBar::toggle);

    auto *choices = new QHBoxLayout, *findings = new QHBoxLayout;
    choices->addWidget(plainLabel(tr("Compare with"), "heading"));
    for (QComboBox* box : {file_, node_, mode_}) choices->addWidget(box, 1);
    choices->addWidget(close);
    findings->addWidget(similarity_, 1);
    findings->addWidget(sameContrast_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 8, 6);
    column->setSpacing(4);
    column->addLayout(choices);
    column->addLayout(findings);

    connectChoices();
    connect(&query_, &AsyncQuery::unanswered, this, [this](const QString& reason) {
        similarity_->setText(reason);
        similarity_->setToolTip(plainToolTip(reason));
    });
    connect(&document, &Document::graphChanged, this, &CompareBar::refresh);
    connect(&document, &Document::comparisonChanged, this, &CompareBar::refresh);
    connect(&document, &Document::planeChanged, this, &CompareBar::measure);
    hide();
}

void CompareBar::toggle() {
    const Node* shown = document_.graph().find(document_.shown());
    const std::string before = shown ? shown->firstInput() : sourceName;
    if (document_.scene().comparison)
        document_.setComparison(std::nullopt);
    else if (document_.graph().nodes.empty())
        Q_EMIT wantsFile();
    else if (const std::string other = shown ? before : document_.graph().nodes.back().name; document_.showsPlane())
        document_.setComparison(Comparison{.node = other, .sameContrast = areAlike(document_.shown(), other)});
}

void CompareBar::connectChoices() {
    connect(file_, &QComboBox::activated, this, [this](int index) {
        if (index == 0)
            change([](Comparison& comparison) {
                comparison = {comparison.mode, comparison.node.empty() ? sourceName : comparison.node};
            });
        if (index < file_->count() - 1) return;
        refresh();
        Q_EMIT wantsFile();
    });
    connect(node_, &QComboBox::activated, this, [this] {
        change([this](Comparison& comparison) {
            comparison.node = node_->currentData().toString().toStdString();
            comparison.sameContrast = comparison.node.empty() || areAlike(document_.shown(), comparison.node);
        });
    });
    connect(mode_, &QComboBox::activated, this, [this](int index) {
        change([index](Comparison& comparison) { comparison.mode = Comparison::Mode(index); });
    });
    connect(sameContrast_, &QCheckBox::clicked, this,
            [this](bool same) { change([same](Comparison& comparison) { comparison.sameContrast = same; }); });
}

void CompareBar::change(const std::function<void(Comparison&)>& edit) {
    std::optional<Comparison> comparison = document_.scene().comparison;
    if (comparison) edit(*comparison);
    document_.setComparison(comparison);
}

bool CompareBar::areAlike(const std::string& node, const std::string& other) const {
    const auto kindOf = [this](const std::string& name) {
        const ImageInfo& image = document_.plan()[name].image;
        return std::tuple(image.type, image.content, image.size.c);
    };
    return kindOf(node) == kindOf(other);
}

void CompareBar::refresh() {
    setVisible(document_.compares());
    measure();
    if (!document_.compares()) return;
    const Comparison& comparison = *document_.scene().comparison;
    file_->clear();
    file_->addItem(tr("This image"));
    if (comparison.isOfFiles()) file_->addItem(QFileInfo(QString::fromStdString(comparison.request.name)).fileName());
    file_->setCurrentIndex(file_->count() - 1);
    file_->addItem(tr("Another file…"));

    node_->clear();
    if (comparison.isOfFiles()) node_->addItem(tr("The same node"), QString());
    node_->addItem(tr("Unfiltered"), QString::fromStdString(sourceName));
    for (const Node& node : document_.graph().nodes)
        if (!document_.filterOf(node.name)->isCamera())
            node_->addItem(document_.titleOf(node.name), QString::fromStdString(node.name));
    node_->setCurrentIndex(node_->findData(QString::fromStdString(comparison.node)));
    mode_->setCurrentIndex(int(comparison.mode));
    const std::vector<MeasurementTarget> sides = MeasurementTarget::allOf(document_);
    const bool canShare =
        sides.size() == 2 && canShareContrast(sides[0].slice.output().image(), sides[1].slice.output().image());
    sameContrast_->setChecked(canShare && comparison.sameContrast);
    sameContrast_->setEnabled(canShare && comparison.mode != Comparison::Mode::Difference);
}

void CompareBar::measure() try {
    if (!document_.compares()) {
        query_.withdraw();
        return;
    }
    const Scene scene = document_.scene(), other = otherSideOf(scene, document_.toolkit().catalog);
    const Plan plan = document_.plan(), otherPlan(other.graph, document_.toolkit().catalog, other.source);
    const StepOutput a(plan, scene.graph.output), b(otherPlan, other.graph.output);
    const reticle::Box at = scene.crosshairIn(a.image().size);
    const Range time = other.crosshairIn(b.image().size).t;
    const Affine transform = transformBetweenSides(a.image(), b.image());
    query_.ask(keyOf(a.step().key, b.step().key, at.z, at.t, time), [=, this](const HostReader& hostReader) {
        return
            [this, found = similarityOf(hostReader, {{plan, scene.graph.output}, at.z, at.t},
                                        {{otherPlan, other.graph.output}, transform, time})] { showSimilarity(found); };
    });
} catch (const UsageError&) {
    // The canvas says why.
    query_.withdraw();
    similarity_->clear();
}

void CompareBar::showSimilarity(const SimilarityMetrics& similarity) {
    const auto number = [](double value, int decimals) {
        return std::isfinite(value) ? QString::number(value, 'f', decimals) : "–";
    };
    QStringList parts{tr("A and B have the same values")};
    if (similarity.meanSquaredError != 0)
        parts = {tr("PSNR %1 dB").arg(number(similarity.psnr(), 2)), tr("SSIM %1").arg(number(similarity.ssim, 4)),
                 tr("for a range of %1").arg(shortText(similarity.range))};
    if (similarity.leftOut > 0) parts.insert(1, tr("%1 left out").arg(similarity.leftOut));
    if (const ImageInfo* image = document_.shownImage(); image && image->size.z > 1)
        parts.prepend(QString("z %1").arg(document_.scene().crosshairIn(image->size).z.begin));
    similarity_->setText(parts.join(" · "));
    parts << tr("largest difference %1").arg(shortText(similarity.largestDifference));
    similarity_->setToolTip(plainToolTip(
        parts.join(" · ") + '\n' + tr("Of the whole plane in view and all its channels, with B as the reference.")));
}

} // namespace reticle::ui
