	.section	.text._start,"ax",@progbits
	.globl	_start
	.p2align	2
	.type	_start,@function
_start:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	mov	w8, #3
	str	x8, [sp, #8]
	add	x8, sp, #8
	ldr	x0, [sp, #8]
	ldp	x29, x30, [sp, #16]
	add	sp, sp, #32
	hint	#29
	ret
.Lfunc_end0:
	.size	_start, .Lfunc_end0-_start
	.section	.text.caller,"ax",@progbits
	.globl	caller
	.p2align	2
	.type	caller,@function
caller:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	mov	w8, #2
	str	x8, [sp, #8]
	add	x8, sp, #8
	ldr	x0, [sp, #8]
	ldp	x29, x30, [sp, #16]
	add	sp, sp, #32
	hint	#29
	ret
.Lfunc_end1:
	.size	caller, .Lfunc_end1-caller
	.section	.text.die,"ax",@progbits
	.globl	die
	.p2align	2
	.type	die,@function
die:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	sub	x8, x29, #4
.LBB2_1:
	stur	wzr, [x29, #-4]
	b	.LBB2_1
.Lfunc_end2:
	.size	die, .Lfunc_end2-die
	.section	.text.idles,"ax",@progbits
	.globl	idles
	.p2align	2
	.type	idles,@function
idles:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	mov	x0, xzr
	bl	leaf
	mov	w8, #1
	sub	x9, x29, #4
.LBB3_1:
	stur	w8, [x29, #-4]
	b	.LBB3_1
.Lfunc_end3:
	.size	idles, .Lfunc_end3-idles
	.section	.text.indirect_tail_call,"ax",@progbits
	.globl	indirect_tail_call
	.p2align	2
	.type	indirect_tail_call,@function
indirect_tail_call:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	str	x0, [sp, #8]
	mov	w0, #1
	bl	leaf
	add	x0, x0, #1
	ldr	x16, [sp, #8]
	ldp	x29, x30, [sp, #16]
	add	sp, sp, #32
	hint	#29
	br	x16
.Lfunc_end4:
	.size	indirect_tail_call, .Lfunc_end4-indirect_tail_call
	.section	.text.jump_table,"ax",@progbits
	.globl	jump_table
	.p2align	2
	.type	jump_table,@function
jump_table:
	hint	#25
	stp	x29, x30, [sp, #-32]!
	str	x19, [sp, #16]
	mov	x29, sp
	mov	x8, x0
	cmp	x0, #2
	mov	x0, xzr
	b.gt	.LBB5_6
	cbz	x8, .LBB5_9
	cmp	x8, #1
	b.eq	.LBB5_11
	cmp	x8, #2
	b.ne	.LBB5_5
	mov	w0, #7
	bl	leaf
	mov	x19, x0
	mov	w0, #8
	bl	leaf
	mul	x0, x0, x19
.LBB5_5:
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	ret
.LBB5_6:
	cmp	x8, #3
	b.eq	.LBB5_10
	cmp	x8, #4
	b.ne	.LBB5_12
	mov	w0, #2
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	ret
.LBB5_9:
	mov	w8, #9
	str	x8, [x29, #24]
	add	x8, x29, #24
	ldr	x0, [x29, #24]
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	ret
.LBB5_10:
	mov	w0, #5
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	b	leaf
.LBB5_11:
	mov	w0, #1
	bl	leaf
	add	x0, x0, #1
	ldr	x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	ret
.LBB5_12:
	cmp	x8, #5
	b.ne	.LBB5_5
	bl	die
.Lfunc_end5:
	.size	jump_table, .Lfunc_end5-jump_table
	.section	.text.large_frame,"ax",@progbits
	.globl	large_frame
	.p2align	2
	.type	large_frame,@function
large_frame:
	hint	#25
	stp	x29, x30, [sp, #-32]!
	str	x28, [sp, #16]
	mov	x29, sp
	sub	x9, sp, #17, lsl #12
.LBB6_1:
	sub	sp, sp, #1, lsl #12
	cmp	sp, x9
	str	xzr, [sp]
	b.ne	.LBB6_1
	sub	sp, sp, #368
	mov	x8, sp
	str	x8, [x29, #24]
	add	x8, x29, #24
	bl	leaf
	add	x0, x0, #1
	add	sp, sp, #17, lsl #12
	add	sp, sp, #368
	ldr	x28, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
	ret
.Lfunc_end6:
	.size	large_frame, .Lfunc_end6-large_frame
	.section	.text.leaf,"ax",@progbits
	.globl	leaf
	.p2align	2
	.type	leaf,@function
leaf:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	str	x0, [sp, #8]
	add	x8, sp, #8
	ldr	x8, [sp, #8]
	add	x0, x8, x8, lsl #1
	ldp	x29, x30, [sp, #16]
	add	sp, sp, #32
	hint	#29
	ret
.Lfunc_end7:
	.size	leaf, .Lfunc_end7-leaf
	.section	.text.quick_exit,"ax",@progbits
	.globl	quick_exit
	.p2align	2
	.type	quick_exit,@function
quick_exit:
	hint	#34
	cmp	x0, #2
	b.lo	.LBB8_2
	hint	#25
	stp	x29, x30, [sp, #-32]!
	stp	x20, x19, [sp, #16]
	mov	x29, sp
	mov	x19, x0
	bl	leaf
	mov	x20, x0
	add	x0, x19, #1
	bl	leaf
	add	x0, x0, x20
	ldp	x20, x19, [sp, #16]
	ldp	x29, x30, [sp], #32
	hint	#29
.LBB8_2:
	ret
.Lfunc_end8:
	.size	quick_exit, .Lfunc_end8-quick_exit
	.section	.text.stale,"ax",@progbits
	.globl	stale
	.p2align	2
	.type	stale,@function
stale:
	hint	#25
	sub	sp, sp, #32
	stp	x29, x30, [sp, #16]
	add	x29, sp, #16
	mov	w8, #1
	str	x8, [sp, #8]
	add	x8, sp, #8
	ldr	x0, [sp, #8]
	ldp	x29, x30, [sp, #16]
	add	sp, sp, #32
	hint	#29
	ret
.Lfunc_end9:
	.size	stale, .Lfunc_end9-stale
	.section	.text.tail_call,"ax",@progbits
	.globl	tail_call
	.p2align	2
	.type	tail_call,@function
tail_call:
	hint	#25
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	bl	leaf
	add	x0, x0, #1
	ldp	x29, x30, [sp], #16
	hint	#29
	b	leaf
.Lfunc_end10:
	.size	tail_call, .Lfunc_end10-tail_call
	.section	.text.work_after_the_call,"ax",@progbits
	.globl	work_after_the_call
	.p2align	2
	.type	work_after_the_call,@function
work_after_the_call:
	hint	#25
	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	bl	leaf
	add	x8, x0, x0, lsl #2
	add	x0, x8, #1
	ldp	x29, x30, [sp], #16
	hint	#29
	ret
.Lfunc_end11:
	.size	work_after_the_call, .Lfunc_end11-work_after_the_call
