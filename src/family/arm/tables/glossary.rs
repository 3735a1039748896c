//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 6337] = *b"\
0FLOW:no flow
0INST:no instruction
16G:16 GiB page
16M:16 MiB page
1FLOW:one flow
1G:1 GiB page
1INST:one instruction
2FLOW:two flows
2INST:two instructions
2M:2 MiB page
3INST:three instructions
4INST:four instructions
4K:4 KiB page
64K:64 KiB page
ACT:active
ADDR:address
ADRS:address
AGU:address generation unit
ALIGN:alignment
ALLOC:allocation
ALU:arithmetic unit
ARB:arbitration
ASE:Advanced SIMD
BACKEND:back end
BC:broadcast
BIU:bus interface unit
BR:branch
BR_MIS_PRED:branches mispredicted or not predicted, speculative ones included
BR_MIS_PRED_RETIRED:mispredicted branches completed
BR_PRED:branches that could be predicted, speculative ones included
BR_RETIRED:branches completed
BTAC:branch target address cache
BTB:branch target buffer
CADDR:conditional address
CAS:compare and swap
CHECKED:tag-checked
CID:context id
CMG:core memory group
CNT:count
CNT_CYCLES:cycles at the constant rate of the generic timer
COMP:completion
COND:conditional
CONTIG:contiguous
CP15:CP15
CPU:CPU
CPUBOUND:bound by the core
CPU_CYCLES:processor clock cycles
CRYPTO:cryptographic
CTI:cross-trigger interface
CTRL:control
CVT:convert
D:data side
DABORT:data abort
DC:data cache
DCACHE:data cache
DCU:data cache unit
DCZVA:DC ZVA
DE:data engine
DEP:dependency
DISP:dispatch
DIV:divide
DM:demand
DMA:DMA
DP:double precision
DPU:data processing unit
DP_IQ_FULL:data processing, issue queue, full
DP_SPEC:integer data processing, speculative
DTLB:data TLB
DTLB_WALK:data accesses that walked the page tables
EA:energy
EAGA:address unit A
EAGB:address unit B
ECC:ECC
ERR:error
ETM:trace unit
ETS:ETS
EU:execution unit
EX:integer
EXA:integer pipe A
EXB:integer pipe B
EXC:exception
EXCL:excluding
EXT:external
FHWPRF:first hit on a hardware prefetch
FILTRATE:passed the filter
FIQ:FIQ
FL:floating point
FLA:floating-point pipe A
FLB:floating-point pipe B
FLOP:floating-point operation
FLOPS:floating-point operations
FMA:fused multiply-add
FP:floating point
FPRFM:first hit on a software prefetch
FPU:floating-point unit
FP_FIXED_OPS_SPEC:floating-point operations outside scalable vectors, speculative ones included
FP_SCALE_OPS_SPEC:floating-point operations of SVE for each 128 bits of vector, speculative ones included
FRONTEND:front end
FSQRT:floating-point square root
FWD:forwarded
HOVFS:overflow of a counter kept for EL2
HP:half precision
HW:hardware
HWPRF:hardware prefetch
HWUPD:table update by hardware
HYP:hypervisor
I:instruction side
IC:instruction cache
ICACHE:instruction cache
IEL:between elements
IFU:instruction fetch unit
ILOCK:interlock
IMMED:immediate
INCR:increment
IND:indirect
INDNR:indirect other than a return
INJ:injected
INST:instruction
INSTR:instruction
INST_RETIRED:instructions completed
INST_SPEC:instructions executed, speculative ones included
INT:integer
INT16:16-bit integer
INT32:32-bit integer
INT64:64-bit integer
INT8:8-bit integer
INTLK:interlock
INV:invalidate
INVAL:invalidate
IO:I/O
IQ:issue queue
IREG:between registers
IRQ:IRQ
ISB:ISB
ISIDE:instruction side
ITLB:instruction TLB
ITLB_WALK:instruction fetches that walked the page tables
IU:IU
IUTLB:instruction micro-TLB
L1:L1
L1D:L1 data
L1D_CACHE:accesses to the L1 data cache
L1D_CACHE_REFILL:refills of the L1 data cache
L1D_CACHE_REFILL_WR:refills of the L1 data cache for stores
L1D_TLB_REFILL:refills of the L1 data TLB
L1HWPF:L1 hardware prefetch
L1I:L1 instruction
L1I_CACHE_REFILL:refills of the L1 instruction cache
L1I_TLB_REFILL:refills of the L1 instruction TLB
L1PLD:L1 preload
L2:L2
L2D:L2 data
L2D_TLB_REFILL:refills of the L2 data or unified TLB
L2HWPF:L2 hardware prefetch
L2I:L2 instruction
L2I_TLB_REFILL:refills of the L2 instruction TLB
L2PLD:L2 preload
L2TLB:L2 TLB
L2WALK:level 2 walk
L3:L3
L3D:L3 data
LAT:latency
LD:load
LDFF:first-fault load
LDR:load register
LDREX:exclusive load
LDST:load or store
LF:line fill
LFB:line fill buffer
LINEFILL:line fill
LL:last level
LLWALK:last-level walk
LMISS:long miss
LS:load/store
LSU:load/store unit
MAX:maximum
MCH:match
MEM:memory
MEMBOUND:bound by memory
MIS:missed
MISC:miscellaneous
MISPRED:mispredicted
MMU:MMU
MOVPRFX:MOVPRFX
MUL:multiply
MULT:multiply
MULTI:several registers
MV:move
NC:non-cacheable
NEG:negative
NOALLOC:without allocation
NOP:no-op
NOPS:no-ops
NUM:number
OP:operation
OPS:operations
OVFS:overflow
PABORT:instruction abort
PCI:PCI
PC_WRITE_RETIRED:completed instructions that changed the flow of the program
PC_WRITE_SPEC:instructions that change the flow of the program, speculative ones included
PDE:page directory entry
PDERR:predecode error
PERCYC:outstanding in each cycle
PERIPH:peripheral
PF:prefetch
PFE:PFE
PFP:prefetch port
PLD:preload
PLDTLB:preload TLB
PMU:PMU
POP:population
PRD:predicate
PRED:predicted
PREF:prefetch
PREG:predicate register
PRF:prefetch
PRFM:software prefetch
PRIO:priority
PRX:predicate pipe
PTE:page table entry
PTW:page table walk
RAM:RAM
RC:release consistency
RD:read
RDY:ready
RECPE:reciprocal estimate
REG:register
REQ:request
REQS:requests
RESP:response
ROB:reorder buffer
RQ:request
RW:read or write
S2:stage 2
SAMPLE:statistical profiling
SB:store buffer
SCALE:scalable
SCE:SCE
SIMD:SIMD
SP:single precision
SPEC:speculative
SQRT:square root
ST:store
ST1:stage 1
ST2:stage 2
STALL_BACKEND:cycles in which the back end could accept no operation
STALL_FRONTEND:cycles in which the front end had no operation to issue
STALL_SLOT:issue slots left empty
STALL_SLOT_BACKEND:issue slots left empty by the back end
STALL_SLOT_FRONTEND:issue slots left empty by the front end
STB:store buffer
STLD:store to load
STQ:store queue
STR:store register
STREX:exclusive store
SVE:SVE
SVE_PRED_EMPTY_SPEC:SVE, no element active, speculative
SVE_PRED_FULL_SPEC:SVE, all elements active, speculative
SVE_PRED_NOT_FULL_SPEC:SVE, not all elements active, speculative
SVE_PRED_PARTIAL_SPEC:SVE, some elements active, speculative
SVE_PRED_SPEC:SVE, predicated, speculative
SW:software
SWPF:software prefetch
SW_INCR:increments that software writes to PMSWINC
SYS:system
THRDS:threads
TLB:TLB
TOFU:Tofu interconnect
TRB:trace buffer
TRCEXTOUT:trace unit output
TRIG:trigger
TRIGOUT:trigger output
TTBR:translation table base
UNATT:unattributable
UNCOND:unconditional
UNDEF:undefined
UOP:micro-operation
UTLB:micro-TLB
VAL:valid
VFP:scalar floating point
VIPT:VIPT
VPU:vector unit
WB:write-back
WFE:WFE
WFI:WFI
WR:write
WS:write streaming
";
