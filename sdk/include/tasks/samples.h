/* The samples that the build embedded with `embed-samples`. Null if it embedded none. */
#ifndef TASKS_SAMPLES_H
#define TASKS_SAMPLES_H

#include "abi.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Not hidden: the gold linker gives a missing hidden symbol an address that is not null. */
extern const tasks_sample* const tasks_embedded_samples[] __attribute__((weak));

#ifdef __cplusplus
}
#endif

#endif
