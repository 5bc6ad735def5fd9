/* CAROM_API marks the names that a shared build exports. Everything else is hidden. */
#ifndef CAROM_EXPORT_H
#define CAROM_EXPORT_H

#if defined(_WIN32) && defined(CAROM_BUILDING_SHARED)
#define CAROM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CAROM_API __attribute__((visibility("default")))
#else
#define CAROM_API
#endif

#endif
