	.section	.text._start,"ax",@progbits
	.globl	_start
	.p2align	1
	.type	_start,@function
_start:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	li	a0, 3
	sd	a0, -24(s0)
	addi	a0, s0, -24
	ld	a0, -24(s0)
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	ret
.Lfunc_end0:
	.size	_start, .Lfunc_end0-_start
	.section	.text.caller,"ax",@progbits
	.globl	caller
	.p2align	1
	.type	caller,@function
caller:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	li	a0, 2
	sd	a0, -24(s0)
	addi	a0, s0, -24
	ld	a0, -24(s0)
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	ret
.Lfunc_end1:
	.size	caller, .Lfunc_end1-caller
	.section	.text.die,"ax",@progbits
	.globl	die
	.p2align	1
	.type	die,@function
die:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	addi	a0, s0, -20
.LBB2_1:
	sw	zero, -20(s0)
	j	.LBB2_1
.Lfunc_end2:
	.size	die, .Lfunc_end2-die
	.section	.text.idles,"ax",@progbits
	.globl	idles
	.p2align	1
	.type	idles,@function
idles:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	li	a0, 0
	call	leaf
	li	a0, 1
	addi	a1, s0, -20
.LBB3_1:
	sw	a0, -20(s0)
	j	.LBB3_1
.Lfunc_end3:
	.size	idles, .Lfunc_end3-idles
	.section	.text.indirect_tail_call,"ax",@progbits
	.globl	indirect_tail_call
	.p2align	1
	.type	indirect_tail_call,@function
indirect_tail_call:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	sd	a0, -24(s0)
	li	a0, 1
	call	leaf
	addi	a0, a0, 1
	ld	a5, -24(s0)
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	jr	a5
.Lfunc_end4:
	.size	indirect_tail_call, .Lfunc_end4-indirect_tail_call
	.section	.text.jump_table,"ax",@progbits
	.globl	jump_table
	.p2align	1
	.type	jump_table,@function
jump_table:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	sd	s1, 8(sp)
	addi	s0, sp, 32
	li	a1, 5
	bltu	a1, a0, .LBB5_7
	slli	a0, a0, 3
.Lpcrel_hi0:
	auipc	a1, %pcrel_hi(.LJTI5_0)
	addi	a1, a1, %pcrel_lo(.Lpcrel_hi0)
	add	a0, a0, a1
	ld	a0, 0(a0)
	jr	a0
.LBB5_2:
	li	a0, 9
	sd	a0, -32(s0)
	addi	a0, s0, -32
	ld	a0, -32(s0)
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	ret
.LBB5_3:
	li	a0, 2
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	ret
.LBB5_4:
	li	a0, 7
	call	leaf
	mv	s1, a0
	li	a0, 8
	call	leaf
	mul	a0, a0, s1
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	ret
.LBB5_5:
	li	a0, 5
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	tail	leaf
.LBB5_6:
	li	a0, 1
	call	leaf
	addi	a0, a0, 1
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	ret
.LBB5_7:
	li	a0, 0
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	addi	sp, sp, 32
	ret
.LBB5_8:
	call	die
.Lfunc_end5:
	.size	jump_table, .Lfunc_end5-jump_table
	.section	.rodata.jump_table,"a",@progbits
	.p2align	3, 0x0
.LJTI5_0:
	.quad	.LBB5_2
	.quad	.LBB5_6
	.quad	.LBB5_4
	.quad	.LBB5_5
	.quad	.LBB5_3
	.quad	.LBB5_8
	.section	.text.large_frame,"ax",@progbits
	.globl	large_frame
	.p2align	1
	.type	large_frame,@function
large_frame:
	addi	sp, sp, -496
	sd	ra, 488(sp)
	sd	s0, 480(sp)
	addi	s0, sp, 496
	lui	a1, 17
	addi	a1, a1, -96
	sub	sp, sp, a1
	lui	a1, 17
	addi	a1, a1, 400
	sub	a1, s0, a1
	sd	a1, -32(s0)
	addi	a1, s0, -32
	call	leaf
	addi	a0, a0, 1
	lui	a1, 17
	addi	a1, a1, -96
	add	sp, sp, a1
	ld	ra, 488(sp)
	ld	s0, 480(sp)
	addi	sp, sp, 496
	ret
.Lfunc_end6:
	.size	large_frame, .Lfunc_end6-large_frame
	.section	.text.leaf,"ax",@progbits
	.globl	leaf
	.p2align	1
	.type	leaf,@function
leaf:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	sd	a0, -24(s0)
	addi	a0, s0, -24
	ld	a0, -24(s0)
	slli	a1, a0, 1
	add	a0, a0, a1
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	ret
.Lfunc_end7:
	.size	leaf, .Lfunc_end7-leaf
	.section	.text.quick_exit,"ax",@progbits
	.globl	quick_exit
	.p2align	1
	.type	quick_exit,@function
quick_exit:
	li	a1, 2
	bltu	a0, a1, .LBB8_2
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	sd	s1, 8(sp)
	sd	s2, 0(sp)
	addi	s0, sp, 32
	mv	s1, a0
	call	leaf
	mv	s2, a0
	addi	a0, s1, 1
	call	leaf
	add	a0, a0, s2
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	ld	s1, 8(sp)
	ld	s2, 0(sp)
	addi	sp, sp, 32
.LBB8_2:
	ret
.Lfunc_end8:
	.size	quick_exit, .Lfunc_end8-quick_exit
	.section	.text.stale,"ax",@progbits
	.globl	stale
	.p2align	1
	.type	stale,@function
stale:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	addi	s0, sp, 32
	li	a0, 1
	sd	a0, -24(s0)
	addi	a0, s0, -24
	ld	a0, -24(s0)
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	ret
.Lfunc_end9:
	.size	stale, .Lfunc_end9-stale
	.section	.text.tail_call,"ax",@progbits
	.globl	tail_call
	.p2align	1
	.type	tail_call,@function
tail_call:
	addi	sp, sp, -16
	sd	ra, 8(sp)
	sd	s0, 0(sp)
	addi	s0, sp, 16
	call	leaf
	addi	a0, a0, 1
	ld	ra, 8(sp)
	ld	s0, 0(sp)
	addi	sp, sp, 16
	tail	leaf
.Lfunc_end10:
	.size	tail_call, .Lfunc_end10-tail_call
	.section	.text.work_after_the_call,"ax",@progbits
	.globl	work_after_the_call
	.p2align	1
	.type	work_after_the_call,@function
work_after_the_call:
	addi	sp, sp, -16
	sd	ra, 8(sp)
	sd	s0, 0(sp)
	addi	s0, sp, 16
	call	leaf
	slli	a1, a0, 2
	add	a0, a0, a1
	addi	a0, a0, 1
	ld	ra, 8(sp)
	ld	s0, 0(sp)
	addi	sp, sp, 16
	ret
.Lfunc_end11:
	.size	work_after_the_call, .Lfunc_end11-work_after_the_call
