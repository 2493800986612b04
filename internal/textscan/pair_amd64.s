#include "textflag.h"

// SPREAD copies the low byte of a register into all sixteen of a vector.
#define SPREAD(from, to) \
	MOVD      from, to; \
	PUNPCKLBW to, to;   \
	PUNPCKLBW to, to;   \
	PSHUFL    $0, to, to

// func skipToPair(text string, a, b byte, gap int) int
// It needs only SSE2, which every amd64 processor has.
TEXT ·skipToPair(SB), NOSPLIT, $0-40
	MOVQ    text_base+0(FP), SI
	MOVQ    text_len+8(FP), CX
	MOVBLZX a+16(FP), AX
	MOVBLZX b+17(FP), BX
	MOVQ    gap+24(FP), DI
	SPREAD(AX, X0)
	SPREAD(BX, X1)
	SUBQ    DI, CX
	SUBQ    $16, CX             // the last offset at which both loads fit
	ADDQ    SI, DI
	XORQ    AX, AX

next:
	CMPQ     AX, CX
	JGT      done
	MOVOU    (SI)(AX*1), X2
	MOVOU    (DI)(AX*1), X3
	PCMPEQB  X0, X2
	PCMPEQB  X1, X3
	PAND     X3, X2
	PMOVMSKB X2, BX
	ADDQ     $16, AX
	TESTL    BX, BX
	JZ       next
	BSFL     BX, BX
	LEAQ     -16(AX)(BX*1), AX

done:
	MOVQ AX, ret+32(FP)
	RET
