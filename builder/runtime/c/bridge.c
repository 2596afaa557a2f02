/* Starts Python, and carries text between it and JavaScript. overlay/_page.py gives it meaning. */
#include "allocator.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

/* Returns the page's answer in memory from malloc. */
__attribute__((import_name("ask_page"))) char *ask_page(const char *question);
PyMODINIT_FUNC PyInit_base(void);

static PyObject *ask(PyObject *self, PyObject *question) {
    const char *text = PyUnicode_AsUTF8(question);
    if (!text) return NULL;
    char *reply = ask_page(text);
    PyObject *answer = PyUnicode_FromString(reply);
    free(reply);
    return answer;
}

static PyObject *init_bridge(void) {
    static PyMethodDef methods[] = {{"ask", ask, METH_O}, {NULL}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_bridge", NULL, -1, methods};
    return PyModule_Create(&module);
}

static PyObject *answerer;

/* The next three run only while the site is built. */

/* Importing this built-in module will raise ModuleNotFoundError. Returns 0 if there was one. */
int EXPORT(forget_module)(const char *name) {
    struct _inittab *entry = PyImport_Inittab;
    while (entry->name && strcmp(entry->name, name)) entry++;
    if (!entry->name) return 1;
    for (; entry->name; entry++) *entry = entry[1];
    return 0;
}

void EXPORT(prepare_to_save)(void) { wipe_free_memory(); }

/* Returns 0, or prints why not. */
int EXPORT(start_python)(void) {
    PyPreConfig encoding;
    PyPreConfig_InitIsolatedConfig(&encoding);
    encoding.utf8_mode = 1;
    Py_PreInitialize(&encoding);
    use_pools();
    PyImport_AppendInittab("_bridge", init_bridge);
    PyImport_AppendInittab("pygame.base", PyInit_base);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = config.write_bytecode = 0;
    config.use_frozen_modules = config.code_debug_ranges = 0; /* Both make the image larger. */
    config.use_hash_seed = 1; /* The same build gives the same bytes. */
    config.module_search_paths_set = 1;
    PyWideStringList_Append(&config.module_search_paths, L"/lib");
    PyConfig_SetString(&config, &config.home, L"/");
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);

    answerer = PyImport_ImportModuleAttrString("_page", "answer");
    if (!answerer) PyErr_Print();
    return !answerer;
}

/* Takes text from malloc. The answer lasts until the next call; NULL means it printed an error. */
const char *EXPORT(ask_python)(char *question) {
    static PyObject *last;
    PyObject *answer = PyObject_CallFunction(answerer, "s", question);
    free(question);
    Py_XSETREF(last, answer);
    if (answer) return PyUnicode_AsUTF8(answer);
    PyErr_Print();
    return NULL;
}
