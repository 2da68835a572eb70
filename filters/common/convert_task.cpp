#include "filters/common/convert_task.h"

#include "core/operation/operation.h"
#include "filters/common/grid.h"

namespace reticle {

Tile asNativeType(Context& context, const View& view) {
    if (isNative(view.type)) return {view};
    Tile converted = context.device().allocate(view.box, SampleType::Float32);
    context.run(ConvertTask{view, converted});
    return converted;
}

} // namespace reticle
