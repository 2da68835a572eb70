#include "ui/editors/key_frame_bar.h"

#include <QHBoxLayout>

#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"

namespace reticle::ui {

KeyFrameBar::KeyFrameBar(Document& document, std::string node)
    : document_(document),
      node_(std::move(node)),
      frames_(choiceBox(tr("Key frame"))),
      replace_(smallButton(tr("Replace"), tr("Puts the present settings into the chosen key frame."))),
      remove_(smallButton(tr("Remove"), tr("Removes the chosen key frame."))) {
    QToolButton* add =
        smallButton(tr("Add"), tr("Appends the present settings. A key-frame movie passes through them all."));
    frames_->setPlaceholderText(tr("None yet"));
    frames_->setObjectName("keyFrames");
    add->setObjectName("addKeyFrame");
    remove_->setObjectName("removeKeyFrame");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 4);
    row->addWidget(frames_, 1);
    for (QToolButton* button : {add, replace_, remove_}) row->addWidget(button);

    connect(frames_, &QComboBox::activated, this, [this](int index) {
        edit(tr("Go to a key frame"), [index](Node& camera) { camera.values = camera.keyFrames[index]; });
    });
    connect(add, &QToolButton::clicked, this, [this] { GraphEdits(document_).addKeyFrame(node_); });
    connect(replace_, &QToolButton::clicked, this, [this] {
        edit(tr("Replace a key frame"),
             [this](Node& camera) { camera.keyFrames[frames_->currentIndex()] = camera.values; });
    });
    connect(remove_, &QToolButton::clicked, this, [this] {
        edit(tr("Remove a key frame"),
             [this](Node& camera) { camera.keyFrames.erase(camera.keyFrames.begin() + frames_->currentIndex()); });
    });
}

void KeyFrameBar::refresh() {
    const int count = int(document_.graph().find(node_)->keyFrames.size());
    while (frames_->count() > count) frames_->removeItem(frames_->count() - 1);
    while (frames_->count() < count) {
        frames_->addItem(tr("Key frame %1").arg(frames_->count() + 1));
        frames_->setCurrentIndex(frames_->count() - 1);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{frames_, replace_, remove_}) widget->setEnabled(count > 0);
}

void KeyFrameBar::edit(const QString& label, const std::function<void(Node&)>& change) {
    document_.edit(label, [&](Graph& graph) { change(graph[node_]); });
}

} // namespace reticle::ui
