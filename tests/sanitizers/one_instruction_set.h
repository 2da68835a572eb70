#pragma once

// The choice between a function's clones is made before the sanitizers have started, and would crash.
#define target_clones(...) hot
