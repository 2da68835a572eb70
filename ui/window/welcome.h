#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "core/source/formats.h"
#include "ui/window/recipes.h"

namespace reticle::ui {

/// What stands in the canvas's place until an image is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(const std::vector<Sample>& samples);

    void listRecent(const QStringList& paths);

Q_SIGNALS:
    void browse();
    void browseFolders();
    void wantsRecipe(const reticle::ui::Recipe* recipe);
    void chosen(const QString& name);

private:
    QLayout* makeJobs();

    QVBoxLayout* recent_ = new QVBoxLayout;
};

} // namespace reticle::ui
