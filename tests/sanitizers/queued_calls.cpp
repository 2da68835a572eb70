// ThreadSanitizer cannot see the lock in Qt's library that orders a queued call after its making, so it is told.

#include <sanitizer/tsan_interface.h>

#include <QObject>

#include "core/operation/operation.h"

namespace {

using Slot = QtPrivate::QSlotObjectBase;

class OrderedCall final : public Slot {
public:
    explicit OrderedCall(Slot* call) : Slot(&dispatch), call_(call) { __tsan_release(this); }

private:
    static void dispatch(int operation, Slot* base, QObject* receiver, void** arguments, bool*) {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedCall*>(base);
        if (operation == Operation::Call) {
            self->call_->call(receiver, arguments);
            // The sender may hold the last reference, and Qt's count of them is as unseen as its lock.
            __tsan_release(base);
        }
        if (operation != Operation::Destroy) return;
        self->call_->destroyIfLastRef();
        delete self;
    }

    Slot* call_;
};

} // namespace

#define INVOKE_METHOD \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

bool invokeAsQtDoes(QObject*, Slot*, Qt::ConnectionType, void*) asm("__real_" INVOKE_METHOD);
bool invokeInOrder(QObject*, Slot*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE_METHOD);

bool invokeInOrder(QObject* receiver, Slot* call, Qt::ConnectionType type, void* result) {
    return invokeAsQtDoes(receiver, new OrderedCall(call), type, result);
}
