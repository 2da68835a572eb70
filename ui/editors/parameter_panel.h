#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/editors/editor.h"
#include "ui/model/renderer.h"

namespace reticle::ui {

/// The selected node's editors, generated from its filter's declaration.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(Document& document, const Renderer& renderer);

private:
    struct Row {
        const Parameter* parameter;
        QLabel* label;
        Editor* editor;
        QToolButton* automatic; ///< Only where the parameter may be Auto.
    };

    void follow();
    void rebuild(const Filter* filter);
    void addRow(QGridLayout& grid, const Parameter& parameter);
    void refresh();
    Hints hintsFor(const Parameter& parameter) const;
    void setValue(const Parameter& parameter, const Value& value);

    Document& document_;
    const Renderer& renderer_;
    QLabel *title_, *help_, *problem_;
    QToolButton *reset_, *more_;
    QWidget* form_;
    std::string node_;
    const Filter* filter_ = nullptr;
    std::vector<Row> rows_;
};

} // namespace reticle::ui
