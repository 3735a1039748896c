//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 4783] = *b"\
16G:16 GiB page
16M:16 MiB page
1G:1 GiB page
2M:2 MiB page
3DNOW:3DNow!
4K:4 KiB page
64K:64 KiB page
ADDR:address
AES:AES
AGSQ:address scheduler queue
ALLOC:allocation
ALSQ:arithmetic scheduler queue
ALU:arithmetic unit
ATTR:attribute
AVX:AVX
BFLOAT:bfloat16
BLK:block
BOT:bottom
BP:branch prediction
BTB:branch target buffer
BU:bus unit
BW:bandwidth
CCX:core complex
CLFLUSH:CLFLUSH
CLK:clock
CLKS:clocks
CLM:carry-less multiply
CMP:compare
COND:conditional
CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS:cacheable requests from the core to the L2, by outcome
CPU:CPU
CPUID:CPUID
CPU_CLK_UNHALTED:core clock cycles outside halt
CTRL:control
CVT:convert
CYCLES_NOT_IN_HALT:core clock cycles outside halt
DATA_CACHE_MISSES:accesses that missed the L1 data cache
DC:data cache
DCACHE:data cache
DCQ:DRAM controller queue
DCT:DRAM controller
DECODER_EMPTY:cycles in which the decoder had nothing to dispatch
DEP:dependency
DEV:device exclusion vector
DIMM:DIMM
DISP:dispatch
DISPATCHED_FPU:operations sent to the floating-point pipes
DISPATCH_STALLS:cycles in which dispatch stalled
DIV:divide
DMA:DMA
DP:double precision
DR:debug register
DRAM:DRAM
DTLB:data TLB
DTLB_MISS:data accesses that missed a TLB
DW:doubleword
DWORD:doubleword
ECC:ECC
ELIM:elimination
EX:execution unit
EXC:exception
FLOP:floating-point operation
FLOPS:floating-point operations
FP:floating point
FP128:128-bit floating point
FP256:256-bit floating point
FP512:512-bit floating point
FPU:floating-point unit
FREQ:frequency
FSQRT:floating-point square root
FWD:forwarded
GART:graphics aperture table
HTC:hardware thermal control
HW:hardware
HYPERTRANSPORT:HyperTransport
IBS:IBS
IBSFETCH:IBS fetch sampling
IBSOP:IBS op sampling
IC:instruction cache
ICACHE:instruction cache
IFU:instruction fetch unit
INST:instruction
INSTR:instruction
INSTRUCTION_CACHE_MISSES:fetches that missed the L1 cache
INSTRUCTION_FETCH_STALL:cycles in which fetching stalled
INSTRUCTION_PIPE_STALL:cycles in which the fetch pipeline stalled, by cause
INT:integer
INT128:128-bit integer
INT256:256-bit integer
INT512:512-bit integer
INV:invalidate
IO:I/O
ISOC:isochronous
ITLB:instruction TLB
ITLB_MISS:fetches that missed a TLB
L1:L1
L1TLB:L1 TLB
L1_DTLB_AND_L2_DTLB_MISS:data accesses that missed both TLB levels
L1_DTLB_MISS:data accesses that missed the L1 TLB, by outcome in the L2 TLB
L1_ITLB_MISS_AND_L2_ITLB_MISS:fetches that missed both TLB levels
L1_ITLB_MISS_L2_ITLB_MISS:fetches that missed both TLB levels
L2:L2
L2TLB:L2 TLB
L2_CACHE_MISS:requests that missed the L2 cache
L3:L3
LCL:local
LD:load
LS:load/store unit
LSU:load/store unit
MAB:miss address buffer
MABRESP:miss address buffer response
MAC:multiply-accumulate
MAX:maximum
MEM:memory
MEMHOT:MEMHOT
MISC:miscellaneous
MMX:MMX
MOV:move
MUL:multiply
MULT:multiply
NB:northbridge
NOP:no-op
NOPS:no-ops
NTA:non-temporal
NUM:number
OC:op cache
OP:operation
OPCACHE:op cache
OPS:operations
OPS_QUEUE_EMPTY:cycles in which the op queue was empty
P0_FREQ_CYCLES_NOT_IN_HALT:cycles outside halt, at the frequency of P-state 0
PDE:page directory entry
PDPE:page directory pointer entry
PF:prefetch
PHY:physical
PML4E:PML4 entry
PREF:prefetch
PREFETCHNTA:non-temporal prefetch
PRF:physical register file
PRIO:priority
PROCHOT:PROCHOT
PSTATE:P-state
PTE:page table entry
Q:queue
QW:quadword
RD:read
REG:register
REQ:request
REQS:requests
REQUESTS_TO_L2:requests to the L2 cache, by source
REQUESTS_TO_L2_GROUP1:the common requests to the L2 cache, by kind
RESP:response
RET:return
RETIRED_BRANCH_INSTRUCTIONS:branches retired
RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED:retired branches that were predicted wrongly
RETIRED_INSTRUCTIONS:instructions retired
RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS:retired branches that were predicted wrongly
RETIRED_SSE_AVX_FLOPS:floating-point operations of retired SSE and AVX instructions
RETIRED_SSE_AVX_OPERATIONS:operations of retired SSE and AVX instructions
RETIRED_SSE_OPERATIONS:operations of retired SSE instructions
RETIRED_SSE_OPS:operations of retired SSE instructions
RETIRED_X87_FPU_OPS:x87 operations retired
RMT:remote
RQ:request
RSRC:resource
S:shared
SHA:SHA
SIMD:SIMD
SMC:self-modifying code
SMI:system management interrupt
SP:single precision
SPEC:speculative
SQ:store queue
SQRT:square root
SSE:SSE
SSE2:SSE2
ST:store
STAT:status
STC:software thermal control
STLI:store-to-load interlock
SUB:subtract
SW:software
SYS:system
SZRD:sized read
SZWR:sized write
TEMP:temperature
TLB:TLB
TSC:time-stamp counter
UC:uncacheable
UCODE:microcode
UNC:uncore
UNCOND:unconditional
UNIFIED_TLB_MISS:accesses that missed the shared L2 TLB
UOP:micro-op
UOPS:micro-ops
UOPS_QUEUE_EMPTY:cycles in which the micro-op queue was empty
VNNI:VNNI
WB:write-back
WC:write-combining
WCB:write-combining buffer
WR:write
X:exclusive
X87:x87
YMM:YMM
";
