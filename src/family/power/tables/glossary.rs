//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 7443] = *b"\
0INST:no instruction
16G:16 GiB page
16M:16 MiB page
1FLOP:one-flop instruction
1G:1 GiB page
1PLUS:one or more
2FLOP:two-flop instruction
2M:2 MiB page
4FLOP:four-flop instruction
4K:4 KiB page
64K:64 KiB page
8FLOP:eight-flop instruction
ADDR:address
ALLOC:allocation
ALT:alternative code
ALU:arithmetic unit
ARB:arbitration
BHT:branch history table
BR:branch
BRQ:branch queue
BRU:branch unit
BTAC:branch target address cache
BTB:branch target buffer
CAM:CAM
CCACHE:count cache
CI:cache-inhibited
CLB:cache line buffer
CMPL:completed
CMPLU:completion unit
CO:castout
COND:conditional
CONV:conversion
CORR:correct
CPRED:predicted rightly
CPU:CPU
CR:condition register
CRU:condition register unit
CTR:count register
CTRL:control
CYC:cycles
D:distant
DARQ:data and address recirculation queue
DC:data cache
DCACHE:data cache
DCLAIM:data claim
DENORM:denormal operand
DEP:dependency
DERAT:data address translation cache
DFU:decimal floating-point unit
DIFF:different
DIR:directory
DISP:dispatch
DIV:divide
DL2:distant L2
DL2L3:distant L2 or L3
DL3:distant L3
DL4:distant L4
DMA:DMA
DMEM:distant memory
DMISS:data cache miss
DP:double precision
DPTEG:data page table entry
DPU:dispatch unit
DSIDE:data side
DSLB:data segment lookaside buffer
DTLB:data TLB
ECC:ECC
ECO:extended cache option
EE:external interrupts
EFF:effective
ERAT:address translation cache
EXC:exception
EXEC:execution
EXT:external
FAB:fabric
FAV:favoured
FCONV:floating-point conversion
FDIV:floating-point divide
FEST:floating-point estimate
FIN:finished
FLOP:floating-point operation
FLOPS:floating-point operations
FMA:fused multiply-add
FMOV:floating-point move
FP:floating point
FPR:floating-point register
FPSCR:FPSCR
FPU:floating-point unit
FRSP:round to single precision
FSQRT:floating-point square root
FWD:forwarded
FX:fixed point
FXDIV:fixed-point divide
FXMULT:fixed-point multiply
FXU:fixed-point unit
GCT:global completion table
GLOB:global
GPR:general register
GRP:group
GXI:GX bus inbound
GXO:GX bus outbound
HB:history buffer
HV:hypervisor
HW:hardware
HWSYNC:hwsync
IBUF:instruction buffer
IC:instruction cache
ICACHE:instruction cache
ICMISS:instruction cache miss
ICT:instruction completion table
IERAT:instruction address translation cache
IFU:instruction fetch unit
IMC:instruction match CAM
INEFF:ineffective
INST:instruction
INSTR:instruction
INV:invalidate
IO:I/O
IOPS:internal operations
IPTEG:instruction page table entry
ISIDE:instruction side
ISLB:instruction segment lookaside buffer
ISS:issue
ISSQ:issue queue
ISU:instruction sequencing unit
ITLB:instruction TLB
L:local
L1:L1
L1MISS:L1 miss
L2:L2
L21:another core's L2 on this chip
L25:another L2 on this module
L275:an L2 on another module
L2L3:L2 or L3
L2MISS:beyond the L2
L2SA:L2 slice A
L2SB:L2 slice B
L2SC:L2 slice C
L3:L3
L31:another core's L3 on this chip
L35:another L3 on this module
L375:an L3 on another module
L3MISS:beyond the L3
L3SA:L3 slice A
L3SB:L3 slice B
L3SC:L3 slice C
L4:L4
LARX:load and reserve
LAT:latency
LBHT:local branch history table
LCO:lateral castout
LD:load
LDF:floating-point load
LDHITST:load-hit-store
LDST:load/store
LHR:load-hit-reload
LHS:load-hit-store
LL4:local L4
LLA:load look-ahead
LMEM:local memory
LMQ:load miss queue
LOC:local
LPAR:partition
LR:link register
LRQ:load reorder queue
LS:load/store slice
LSTACK:link stack
LSU:load/store unit
LWSYNC:lwsync
MAX:maximum
MEM:memory
MEPF:prefetched from memory
MISC:miscellaneous
MOD:modified
MPRED:mispredicted
MRK:marked
MUL:multiply
MULT:multiply
NCLD:non-cacheable load
NCU:non-cacheable unit
NEST:off-core logic
NONSPEC:not speculative
NOP:no-op
NOPS:no-ops
NOSLOT:no slot for this thread
NTC:next to complete
NTF:next to finish
NTKN:not taken
NUM:number
OC:OpenCAPI
OP:operation
OPS:operations
PDE:page directory entry
PF:prefetch
PMC:PMC
PM_0INST_FETCH:cycles in which no instruction was fetched
PM_BRU_FIN:instructions finished by the branch unit
PM_BR_CMPL:branches completed
PM_BR_FIN_ALT2:branches finished
PM_BR_ISSUED:branches issued
PM_BR_MPRED:branches predicted wrongly
PM_BR_MPRED_CMPL:completed branches that were predicted wrongly
PM_BR_MPRED_CR:branches whose direction was predicted wrongly
PM_BR_MPRED_TA:branches whose target was predicted wrongly
PM_BR_PRED:branches predicted
PM_CMPLU_STALL:cycles in which completion stalled
PM_CYC:processor clock cycles
PM_DISP_STALL_CYC:cycles in which dispatch stalled
PM_DTLB_MISS:data accesses that missed the TLB
PM_EXEC_STALL:cycles in which the oldest instruction waited to execute
PM_FLOP:floating-point operations
PM_FLOP_CMPL:floating-point instructions completed
PM_FPU0_FIN:results from floating-point unit 0
PM_FPU1_FIN:results from floating-point unit 1
PM_FPU_1FLOP:floating-point instructions of one operation
PM_FPU_FDIV:floating-point divides
PM_FPU_FLOP:floating-point arithmetic instructions
PM_FPU_FMA:fused multiply-adds
PM_FPU_FSQRT:floating-point square roots
PM_FPU_FSQRT_FDIV:floating-point square roots and divides
PM_FPU_STF:floating-point stores
PM_GCT_NOSLOT_CYC:cycles with nothing of this thread in the completion table
PM_ICT_NOSLOT_CYC:cycles with nothing of this thread in the completion table
PM_IERAT_MISS:fetches that missed the address translation cache
PM_INST_CMPL:instructions completed
PM_INST_FROM_L2:fetches served by the core's L2
PM_INST_FROM_L25_MOD:fetches served by a modified line in another L2
PM_INST_FROM_L25_SHR:fetches served by a shared line in another L2
PM_INST_FROM_MEM:fetches served by memory
PM_ITLB_MISS:fetches that missed the TLB
PM_L1_ICACHE_MISS:fetches that missed the L1 cache
PM_LD_DEMAND_MISS_L1_FIN:finished demand loads that missed the L1 cache
PM_LD_MISS_L1:loads that missed the L1 cache
PM_LD_MISS_L1_FIN:finished loads that missed the L1 cache
PM_LD_REF_L1:loads that looked in the L1 cache
PM_LSU_DERAT_MISS:data accesses that missed the address translation cache
PM_MPRED_BR_FIN:finished branches that were predicted wrongly
PM_RUN_CYC:cycles with the run latch set
PM_RUN_INST_CMPL:instructions completed with the run latch set
PM_ST_MISS_L1:stores that missed the L1 cache
PPC:PowerPC instruction
PRED:predicted
PREF:prefetch
PRIO:priority
PTE:page table entry
PTEG:page table entry
PTESYNC:ptesync
PUMP:broadcast scope
PURR:PURR
PWC:page walk cache
QFULL:queue full
R:remote
RC:read/claim machine
RCLD:read/claim load
RCST:read/claim store
RD:read
REDIR:redirect
REF:reference
REG:register
REGENT:same region
REJ:rejected
REQ:request
REQS:requests
RESP:response
RL2:remote L2
RL2L3:remote L2 or L3
RL3:remote L3
RL4:remote L4
RMEM:remote memory
RQ:request
RSP:response
RTY:retry
RUN:run latch set
RWITM:read with intent to modify
SB:scoreboard
SCAL:scalar
SEL:selected
SHL:store-hit-load
SHR:shared
SLB:segment lookaside buffer
SMT:SMT
SN:snoop machine
SP:single precision
SPEC:speculative
SPURR:SPURR
SQRT:square root
SRC:source
SRQ:store reorder queue
ST:store
STCX:store conditional
STF:floating-point store
STFWD:store forwarding
STQ:store queue
SW:software
SYNC:sync
SYS:system
TA:target address
TABLEWALK:page table walk
TAGE:TAGE predictor
TB:time base
TBEGIN:transaction begin
TEND:transaction end
TGT:target
THRD:thread
THRESH:threshold
TIMEO:timeout
TKN:taken
TLB:TLB
TLBIE:TLB invalidation
TM:transactional memory
TOC:table of contents
ULD:unaligned load
UNCOND:unconditional
UST:unaligned store
UTIL:utilisation
VMX:VMX
VSU:vector-scalar unit
VSX:VSX
WB:write-back
WQ:write queue
WR:write
WRBACK:write-back
XER:XER
XFER:transfer
XLATE:translation
";
