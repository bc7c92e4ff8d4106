/* A capture as a person sees it: the files of its folder, and a summary. */
#pragma once

#include "capture/capture.h"

/* The first is server.yaml. Their paths are plain names. */
Sources capture_files(ServerCapture *capture);

/* `scenario` is the path of server.yaml. */
const char *capture_summary(const ServerCapture *capture, const char *scenario);
