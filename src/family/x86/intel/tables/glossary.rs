//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 1125] = *b"\
16G:16 GiB page
16M:16 MiB page
1G:1 GiB page
2M:2 MiB page
4K:4 KiB page
64K:64 KiB page
ADDR:address
ALLOC:allocation
ALU:arithmetic unit
BTB:branch target buffer
COND:conditional
CPU:CPU
CTRL:control
DC:data cache
DCACHE:data cache
DEP:dependency
DISP:dispatch
DIV:divide
DMA:DMA
DP:double precision
DTLB:data TLB
ECC:ECC
EXC:exception
FLOP:floating-point operation
FLOPS:floating-point operations
FP:floating point
FPU:floating-point unit
FSQRT:floating-point square root
FWD:forwarded
HW:hardware
IC:instruction cache
ICACHE:instruction cache
IFU:instruction fetch unit
INST:instruction
INSTR:instruction
INV:invalidate
IO:I/O
ITLB:instruction TLB
L1:L1
L2:L2
L3:L3
LD:load
LSU:load/store unit
MAX:maximum
MEM:memory
MISC:miscellaneous
MUL:multiply
MULT:multiply
NOP:no-op
NOPS:no-ops
NUM:number
OP:operation
OPS:operations
PDE:page directory entry
PF:prefetch
PREF:prefetch
PRIO:priority
PTE:page table entry
RD:read
REG:register
REQ:request
REQS:requests
RESP:response
RQ:request
SP:single precision
SPEC:speculative
SQRT:square root
ST:store
SW:software
SYS:system
TLB:TLB
UNCOND:unconditional
WB:write-back
WR:write
";
