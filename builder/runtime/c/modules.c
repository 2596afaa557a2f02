/* The pygame modules in the web build, in the order of their dependencies. */
#include <Python.h>
#include <SDL_ttf.h>

PyObject *load_submodule(const char *parent, PyObject *module, const char *alias);

#define LOAD_AS(init, name)         \
    PyObject *PyInit_##init(void); \
    load_submodule("pygame", PyInit_##init(), name)
#define LOAD(name) LOAD_AS(name, #name)

void PyInit_pygame_static() {
    TTF_Init();
    LOAD(constants);
    LOAD_AS(pg_math, "math");
    LOAD(color);
    LOAD(rect);
    LOAD(geometry);
    LOAD(bufferproxy);
    LOAD(surflock);
    LOAD(surface);
    LOAD(rwobject);
    LOAD(imageext);
    LOAD(image);
    LOAD(font);
    LOAD(pixelcopy);
    LOAD(joystick);
    LOAD(event);
    LOAD(key);
    LOAD_AS(pg_time, "time");
    LOAD(transform);
    LOAD(draw);
    LOAD(mask);
    LOAD(mouse);
    LOAD(window);
    LOAD(display);
    LOAD(pixelarray);
    LOAD(gfxdraw);
}
