#pragma once

#include "ui/editors/parameter_form.h"

namespace reticle::ui {

/// The selected node's title, help, error and editors.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(Document& document, const RenderScheduler& scheduler);

private:
    void follow();
    void refresh();
    void showProblem();

    Document& document_;
    const RenderScheduler& scheduler_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QLabel *title_, *help_, *problem_;
    QToolButton* reset_;
    ParameterForm* form_ = nullptr;
    std::string node_;
    const Filter* filter_ = nullptr;
    QSet<QString> unfolded_;
};

} // namespace reticle::ui
