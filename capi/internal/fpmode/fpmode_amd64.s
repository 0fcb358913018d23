#include "textflag.h"

TEXT ·get(SB), NOSPLIT, $0-4
	STMXCSR ret+0(FP)
	RET

TEXT ·set(SB), NOSPLIT, $0-4
	LDMXCSR mode+0(FP)
	RET
