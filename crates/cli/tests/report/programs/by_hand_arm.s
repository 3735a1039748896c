// What the other programs lack: data among the code, an authenticated call, a frame record that is
// moved one register at a time, and an epilogue that LLVM's outliner has shared.
	.arch	armv8.3-a
	.text

	.type	pool, %function
pool:
	ldr	x0, 1f
	tbnz	x0, 63, 2f
	ret
1:	.quad	0x9400000094000000
2:	neg	x0, x0
	ret
	.size	pool, . - pool

// It has no size, so the mapping symbols inside could be taken for its end.
unsized:
	b	1f
	.word	7
1:	ret

	.type	singly, %function
singly:
	cbz	x0, 1f
	pacibsp
	sub	sp, sp, 32
	str	x29, [sp, 16]
	str	x30, [sp, 24]
	add	x29, sp, 16
	blraa	x0, x1
	ldr	x30, [sp, 24]
	ldr	x29, [sp, 16]
	add	sp, sp, 32
	retab
1:	ret
	.size	singly, . - singly

	.type	outlined, %function
outlined:
	stp	x29, x30, [sp, -16]!
	mov	x29, sp
	bl	pool
	b	OUTLINED_FUNCTION_0
	.size	outlined, . - outlined

	.type	OUTLINED_FUNCTION_0, %function
OUTLINED_FUNCTION_0:
	add	x0, x0, 1
	ldp	x29, x30, [sp], 16
	ret
	.size	OUTLINED_FUNCTION_0, . - OUTLINED_FUNCTION_0
