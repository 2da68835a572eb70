#pragma once

#include <QLockFile>
#include <QTimer>

#include "core/base/worker.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// Keeps a copy of unsaved work, which stays behind only if the program is killed.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    /// The user has saved the work, or given it up.
    ~Autosave() override;

    /// The newest copy whose program is no longer running; empty if there is none. No other window is offered it then.
    QString claimAbandoned();
    /// If it is the claimed copy, that becomes this window's own.
    void noteOpened(const QString& path);
    void discardClaimed();
    /// For a program that must end without asking: the copy is brought up to date, and stays.
    void keep();

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Copy {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    static std::optional<Copy> lock(const QString& path);
    void save();
    bool makeOwn();

    Document& document_;
    std::optional<Copy> own_, claimed_;
    QTimer soon_;
    bool hasFailed_ = false, kept_ = false;
    std::optional<Worker> worker_{std::in_place};
};

} // namespace reticle::ui
