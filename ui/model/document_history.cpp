#include "core/base/error.h"
#include "ui/model/document.h"
#include "ui/text.h"

namespace reticle::ui {

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& label, Graph after, int gesture)
        : QUndoCommand(label),
          document_(document),
          gesture_(gesture),
          before_(document.graph()),
          after_(std::move(after)) {}

    void undo() override { document_.setGraph(before_); }
    void redo() override { document_.setGraph(after_); }
    int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Edit*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    int gesture_;
    Graph before_, after_;
};

class Document::FigureEdit final : public QUndoCommand {
public:
    FigureEdit(Document& document, const QString& label, Figure after)
        : QUndoCommand(label), document_(document), other_(std::move(after)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.figure_, other_);
        Q_EMIT document_.figureChanged();
    }

private:
    Document& document_;
    Figure other_;
};

bool Document::modified() const {
    return !history_.isClean() && (!graph().nodes.empty() || graph().data != Dataset() || !figure_.panels.empty());
}

void Document::editFigure(const QString& label, const std::function<void(Figure&)>& change) {
    Figure edited = figure_;
    try {
        change(edited);
        history_.push(new FigureEdit(*this, label, std::move(edited)));
    } catch (const UsageError& error) {
        Q_EMIT refused(translated(error.message()));
    }
}

void Document::edit(const QString& label, const std::function<void(Graph&)>& change, std::optional<int> stroke) {
    Graph edited = graph();
    try {
        change(edited);
    } catch (const UsageError& error) {
        Q_EMIT refused(translated(error.message()));
        return;
    }
    // Qt merges steps with the same number, unless that is -1.
    const int gesture = stroke ? -2 - *stroke : scene_.interacting ? gestures_ : -1;
    if (edited != graph()) history_.push(new Edit(*this, label, std::move(edited), gesture));
}

void Document::beginGesture() {
    if (!std::exchange(scene_.interacting, true)) ++gestures_;
}

void Document::endGesture() {
    if (std::exchange(scene_.interacting, false)) Q_EMIT sceneChanged();
}

} // namespace reticle::ui
