//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 3208] = *b"\
16G:16 GiB page
16M:16 MiB page
1G:1 GiB page
2M:2 MiB page
4K:4 KiB page
64K:64 KiB page
ABUS:address bus
ADDR:address
AGCB:address completion buffer
AGEN:address generation
ALCB:ALU completion buffer
ALLOC:allocation
ALL_STALLS:cycles in which the pipeline stalled
ALU:arithmetic unit
BIU:bus interface unit
BLKING:blocking
BRANCHES:branch instructions
BRANCH_STAGE4:branches that reached pipeline stage 4
BTB:branch target buffer
CACHEOP:cache operation
CLEANEXCLUSIVE:clean exclusive
COND:conditional
COP:coprocessor
COREEXTEND:CorExtend
CP:coprocessor
CPU:CPU
CTRL:control
CYCLES:processor clock cycles
DC:data cache
DCACHE:data cache
DDQ:dispatch queue
DEP:dependency
DFILL:data cache fill
DISP:dispatch
DIV:divide
DMA:DMA
DP:double precision
DR:dispatch and rename
DSP:DSP
DSPRAM:data scratchpad
DTLB:data TLB
ECC:ECC
EJTAG:EJTAG
EXC:exception
EXECED:executed
EXT:external
FB:fill buffer
FLOP:floating-point operation
FLOPS:floating-point operations
FP:floating point
FPU:floating-point unit
FPU_INSNS_NON_LOAD_STORE_COMPLETED:floating-point instructions completed, other than loads and stores
FSB:fill/store buffer
FSQRT:floating-point square root
FWD:forwarded
HW:hardware
IC:instruction cache
ICACHE:instruction cache
IFETCH:instruction fetch
IFU:instruction fetch unit
IMISS:instruction cache miss
INSN:instruction
INSNS:instructions
INSN_FP_DATAPATH_COMPLETED:floating-point arithmetic instructions completed
INSN_REQ_FROM_IFU_TO_BIU:fetches that went to the bus
INSN_SURVIVED_STAGE7:instructions that passed pipeline stage 7
INST:instruction
INSTR:instruction
INSTRUCTIONS:instructions completed
INSTRUCTON:instruction
INT:integer
INV:invalidate
IO:I/O
ITC:inter-thread communication
ITLB:instruction TLB
J:jump
JAL:jump and link
JALR:jump and link register
JR:jump register
JTLB:joint TLB
JTLB_MISSES_IFETCH:fetches that missed the joint TLB
JTLB_MISSES_LOADS_STORES:loads and stores that missed the joint TLB
L1:L1
L2:L2
L3:L3
LD:load
LDQ:load data queue
LSU:load/store unit
MAX:maximum
MDU:multiply/divide unit
MEM:memory
MFC2:move from coprocessor 2
MIPS16:MIPS16
MISC:miscellaneous
MISSPREDICTED:mispredicted
MISSPREDICTS:mispredictions
MOD:modified
MTC2:move to coprocessor 2
MUL:multiply
MULT:multiply
NOP:no-op
NOPS:no-ops
NO_INSN_CYCLES:cycles with no instruction to issue
NUM:number
OCP:OCP bus
OOO:out-of-order
OP:operation
OPS:operations
PCACHE:L1 cache
PDE:page directory entry
PDTRACE:PDtrace
PF:prefetch
PREF:prefetch
PREFETC:prefetch
PRIO:priority
PTE:page table entry
Q:queue
RAM:RAM
RD:read
REG:register
REQ:request
REQS:requests
RESOLVED_BRANCH_CONDITIONAL:conditional branches resolved
RESP:response
RPS:return prediction stack
RQ:request
SC:store conditional
SCACHE:L2 cache
SCACHE_MISSES_DATA:data accesses that missed the L2 cache
SCACHE_MISSES_INSTRUCTION:fetches that missed the L2 cache
SHD:shared
SP:single precision
SPEC:speculative
SQRT:square root
ST:store
STALLS:cycles in which the pipeline stalled
STALL_CYCLES:cycles in which the pipeline stalled
SW:software
SYS:system
TLB:TLB
TLB_REFILL_EXCEPTIONS:exceptions taken to refill the TLB
UNCOND:unconditional
UTLB:micro-TLB
VTAG:virtual tag
WB:write-back
WBACKS:write-backs
WBB:write-back buffer
WR:write
ZB:ZBbus
";
