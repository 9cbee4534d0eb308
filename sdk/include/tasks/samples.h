/* The samples that the build embedded with `embed-samples`. Null if it embedded none. */
#ifndef TASKS_SAMPLES_H
#define TASKS_SAMPLES_H

#include "abi.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const tasks_sample* const tasks_embedded_samples[]
    __attribute__((weak, visibility("hidden")));

#ifdef __cplusplus
}
#endif

#endif
