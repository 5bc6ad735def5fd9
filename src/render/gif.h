/* An animated GIF, written as it goes and put in place only when it is whole. It holds two frames at most. */
#ifndef RENDER_GIF_H
#define RENDER_GIF_H

#include "platform/output.h"
#include "render/raster.h"

#define FRAME_SECONDS 0.05

typedef struct Recorder Recorder;

/* NULL, with the reason. */
Recorder *recorder_open(const char *path, Clash clash, Phrase *problem);

/* The picture from that time on. Every frame must have the size of the first. */
void recorder_add(Recorder *recorder, const Canvas *canvas, double seconds);

/* Each frees the recorder. `outcome` says where it was saved, or why not. */
bool recorder_finish(Recorder *recorder, double seconds, Phrase *outcome);
void recorder_abandon(Recorder *recorder);

#endif
