#include "publish/export.h"
