#include "filters/tables/tables.h"

#include "filters/common/items_cpu.h"
#include "filters/tables/tasks.h"

namespace reticle {

Module tablesModule() {
    const auto add = [](Device& device) { addItemKernels(device, TableTasks{}); };
    return {{computeFilter(), whereFilter(), joinFilter(), paintFilter(), summariseFilter(), compareGroupsFilter(),
             colocaliseFilter()},
            add,
            add};
}

} // namespace reticle
