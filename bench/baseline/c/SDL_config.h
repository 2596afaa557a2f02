/* The arcade's configuration, with what it leaves out put back. */
#pragma once
#include "../../../builder/runtime/c/SDL_config.h"

#undef SDL_RENDER_DISABLED
#undef SDL_HAVE_YUV
#undef SDL_HAVE_BLIT_AUTO
