#include "ui/files/thumbnails.h"

#include <QCryptographicHash>
#include <QStandardPaths>

#include "core/view/thumbnail.h"
#include "ui/image.h"

namespace reticle::ui {
namespace {

constexpr int side = 144, mostInMemory = 1000, mostOnDisk = 10'000;
/// One slow file must not keep the others waiting.
constexpr std::chrono::seconds patience(5);

QString keyOf(const FolderEntry& entry) {
    return QCryptographicHash::hash(QByteArray::fromStdString(entry.stamp() + RETICLE_VERSION),
                                    QCryptographicHash::Sha1)
        .toHex();
}

} // namespace

Thumbnails::Thumbnails(const Toolkit& toolkit)
    : toolkit_(toolkit),
      store_(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails"),
      memory_(mostInMemory) {}

Thumbnails::~Thumbnails() {
    if (progress_) progress_->cancel();
}

const QImage* Thumbnails::of(const FolderEntry& entry) {
    if (const QImage* known = memory_.object(keyOf(entry))) return known;
    if (std::ranges::count(wished_, entry) == 0) wished_.push_back(entry);
    makeNext();
    return nullptr;
}

void Thumbnails::makeNext() {
    while (!wished_.empty() && memory_.contains(keyOf(wished_.front()))) wished_.pop_front();
    if (progress_ || wished_.empty()) return;
    progress_ = worker_.submit(0, [this, entry = wished_.front()](Progress& progress) {
        QMetaObject::invokeMethod(this, [this, entry, image = loadOrMake(entry, progress)] {
            memory_.insert(keyOf(entry), new QImage(image));
            progress_.reset();
            makeNext();
            Q_EMIT made(entry.path);
        });
    });
    progress_->cancel(patience);
}

QImage Thumbnails::loadOrMake(const FolderEntry& entry, Progress& progress) {
    const QString path = store_.path() + '/' + keyOf(entry) + ".png";
    QImage image(path, "PNG");
    if (!image.isNull()) return image;
    try {
        if (!device_) device_ = toolkit_.devices.open("cpu");
        image = toImage(thumbnailOf(*device_, toolkit_.formats.open({entry.path}, progress), side, progress));
    } catch (const std::exception&) {
        // Opening the file will tell why.
        return {};
    }
    // Thumbnails may show patients, so their folder is private. If they cannot be stored, they are made again.
    if (QDir().mkpath(store_.path()))
        QFile::setPermissions(store_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    image.save(path, "PNG", 80);
    if (constexpr int between = 1000; ++stored_ % between == between / 10) pruneStore();
    return image;
}

void Thumbnails::pruneStore() const {
    for (const QFileInfo& file : QDir(store_.path()).entryInfoList({"*.png"}, QDir::Files, QDir::Time).mid(mostOnDisk))
        QFile::remove(file.filePath());
}

} // namespace reticle::ui
