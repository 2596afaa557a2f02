#include "../../../../../builder/runtime/c/freetype/config/ftmodule.h"
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
