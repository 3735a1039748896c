//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 6896] = *b"\
128B:128-bit
128BIT:128-bit
16B:16-byte
16G:16 GiB page
16M:16 MiB page
1G:1 GiB page
1GB:1 GiB
256B:256-bit
256BIT:256-bit
2M:2 MiB page
2ND:second
4K:4 KiB page
4M:4 MiB
512B:512-bit
512BIT:512-bit
64K:64 KiB page
ADDR:address
ADS:address strobe
AGU:address generation unit
ALLOC:allocation
ALU:arithmetic unit
AMX:AMX
ANT:always not taken
ARCH:architectural
ARITH:arithmetic
AVX:AVX
BAC:branch address calculator
BACKEND:back end
BACLEAR:front-end resteer
BACLEARS:front-end resteers
BE:back end
BNR:bus not ready
BOB:branch order buffer
BPCLEAR:branch predictor clear
BPU:branch prediction unit
BR:branch
BRANCH_INSTRUCTIONS_RETIRED:branch instructions retired
BRD:burst read
BR_INST_RETIRED:branch instructions retired, by kind
BR_MISP_RETIRED:mispredicted branches retired, by kind
BTB:branch target buffer
BTCLEAR:branch target clear
BUF:buffer
BUSQ:bus queue
BW:bandwidth
BWD:backward
C01:C0.1
C02:C0.2
CISC:microcoded
CLK:clock
CMOV:conditional move
CND:conditional
COMP:computational
COND:conditional
CPL:privilege level
CPU:CPU
CPU_CLK_UNHALTED:cycles while not halted, by clock
CRDS:code reads
CTRL:control
CYCLE_ACTIVITY:cycles with a stall or a miss outstanding, by cause
DBUS:data bus
DC:data cache
DCACHE:data cache
DELIV:delivered
DEP:dependency
DEST:destination
DISP:dispatch
DIST:distribution
DIV:divide
DL1:L1 data cache
DMA:DMA
DP:double precision
DRAM:DRAM
DRDS:data reads
DRDY:data ready
DRV:driven
DSB:decoded micro-op cache
DSB2MITE:micro-op cache to legacy decoder
DTLB:data TLB
DTLB_LOAD_MISSES:loads that missed the data TLB
DTLB_STORE_MISSES:stores that missed the data TLB
ECC:ECC
EIST:SpeedStep
EPDE:EPT directory entry
EPDPE:EPT directory pointer entry
EPT:extended page tables
ESP:stack pointer
EU:execution unit
EXC:exception
EXCL:exclusive
EXE:execution
EXEC:executed
EXT:external
FASTNUKE:fast machine clear
FB:fill buffer
FE:front end
FLOP:floating-point operation
FLOPS:floating-point operations
FP:floating point
FPCW:x87 control word
FPDIV:floating-point divider
FPSW:x87 status word
FPU:floating-point unit
FP_ARITH_INST_RETIRED:floating-point arithmetic instructions retired, by width
FP_ARITH_OPS_RETIRED:floating-point arithmetic retired, by width
FP_COMP_OPS_EXE:floating-point computational micro-ops executed
FRONTEND:front end
FRONTEND_RETIRED:retired instructions that the front end delayed, by cause
FSQRT:floating-point square root
FWD:forwarded
FXCH:FXCH
GE:at least
HITE:hit exclusive
HITM:hit modified
HLE:hardware lock elision
HW:hardware
HWPF:hardware prefetch
IC:instruction cache
ICACHE:instruction cache
IDI:in-die interconnect
IDIV:integer divide
IDQ:micro-op queue
IDQ_UOPS_NOT_DELIVERED:issue slots that the front end left empty
IFDATA:instruction fetch data
IFETCH:instruction fetch
IFETCHES:instruction fetches
IFTAG:instruction fetch tag
IFU:instruction fetch unit
ILD:instruction length decoder
IND:indirect
INST:instruction
INSTR:instruction
INSTRUCTIONS_RETIRED:instructions retired
INSTRUCTION_RETIRED:instructions retired
INSTS:instructions
INST_RETIRED:instructions retired
INT_MISC:recovery cycles and other events of the allocator
INUSE:in use
INV:invalidate
INVAL:invalidate
IO:I/O
IQ:instruction queue
ITLB:instruction TLB
JCC:conditional jump
JEU:jump execution unit
JMP:jump
L1:L1
L1D:L1 data cache
L1I:L1 instruction cache
L1PF:L1 prefetch
L2:L2
L2Q:L2 queue
L3:L3
LAT:latency
LB:load buffer
LBR:last branch record
LCP:length-changing prefix
LD:load
LDM:load miss
LE:at most
LEA:LEA
LFB:line fill buffer
LFENCE:LFENCE
LLC:last-level cache
LLC_MISSES:requests that missed the last-level cache
LLC_REFERENCES:requests to the last-level cache
LOCALMEM:local memory
LONGEST_LAT_CACHE:requests to the last-level cache
LSD:loop stream detector
LSU:load/store unit
LVL:level
MASKMOV:masked move
MAX:maximum
MBA:memory bandwidth allocation
MEC:memory execution cluster
MEM:memory
MEMSIDE:memory-side
MEMTYPE:memory type
MEM_LOAD_RETIRED:loads retired, by where they found their data
MEM_LOAD_UOPS_L3_HIT_RETIRED:load micro-ops retired that hit the L3 (Sandy Bridge to Haswell leak it to the sibling thread)
MEM_LOAD_UOPS_L3_MISS_RETIRED:load micro-ops retired that missed the L3 (Sandy Bridge to Haswell leak it to the sibling thread)
MEM_LOAD_UOPS_LLC_HIT_RETIRED:load micro-ops retired that hit the L3 (Sandy Bridge to Haswell leak it to the sibling thread)
MEM_LOAD_UOPS_LLC_MISS_RETIRED:load micro-ops retired that missed the L3 (Sandy Bridge to Haswell leak it to the sibling thread)
MEM_LOAD_UOPS_RETIRED:load micro-ops retired, by source (Sandy Bridge to Haswell leak it to the sibling thread)
MEM_UOPS_RETIRED:memory micro-ops retired (Sandy Bridge to Haswell leak it to the sibling thread)
MESI:any MESI state
MISALIGN:misaligned
MISC:miscellaneous
MISP:mispredicted
MISPRED:mispredicted
MISPREDICTED_BRANCH_RETIRED:mispredicted branches retired
MISSP:mispredicted
MITE:legacy decoder
MOB:memory order buffer
MPY:multiply
MRN:memory renaming
MS:microcode sequencer
MUL:multiply
MULT:multiply
NOFWD:not forwarded
NONTAKEN:not taken
NOP:no-op
NOPS:no-ops
NOSNOOP:no snoop
NOTREADY:not ready
NTA:non-temporal
NTAKEN:not taken
NUKE:machine clear
NUKES:machine clears
NUM:number
OCR:requests that leave the core, by type and response
OFFCORE:off-core
OFFCORE_RESPONSE:requests that leave the core, by type and response
OFFCORE_RESPONSE_0:requests that leave the core, by type and response
OOO:out of order
OP:operation
OPS:operations
P:on a general counter
PDE:page directory entry
PEND:pending
PF:prefetch
PGWALK:page walk
PMM:persistent memory
PREC:precise
PRED:predicted
PREF:prefetch
PREFETCHW:PREFETCHW
PRF:physical register file
PRIO:priority
PTE:page table entry
PWR:power
RAT:register alias table
RCV:received
RD:read
REF:reference
REG:register
REHABQ:reissue queue
REL:relative
REP:repeated
REPL:replacements
REQ:request
REQS:requests
RESP:response
RET:return
RFO:read for ownership
RFOS:reads for ownership
ROB:reorder buffer
RQ:request
RQSTS:requests
RS:reservation station
RSP:response
RSRC:resource
RSV:reservation station
RTM:restricted transactional memory
SAT:saturating
SB:store buffer
SBFULL:store buffer full
SCB:scoreboard
SEG:segment
SENDUIPI:SENDUIPI
SIMD:SIMD
SMC:self-modifying code
SNOOPQ:snoop queue
SNP:snoop
SOC:SoC
SP:single precision
SPEC:speculative
SQ:super queue
SQRT:square root
SR:split register
SSE:SSE
SSEX:SSE
ST:store
STA:store address
STD:store data
STLB:second-level TLB
SW:software
SWPF:software prefetch
SYS:system
THRESH:threshold
TKN:taken
TLB:TLB
TOPDOWN:top-down
TRANS:transactions
TX:transaction
UC:uncacheable
ULI:user interrupt
UNCOND:unconditional
UNHALTED_CORE_CYCLES:core cycles while not halted
UNHALTED_REFERENCE_CYCLES:reference cycles while not halted
UOP:micro-op
UOPS:micro-ops
UTIL:in use
UTLB:micro-TLB
VEC:vector
VINT:vector integer
VNNI:VNNI
WB:write-back
WCB:write-combining buffer
WR:write
X87:x87
XCLK:crystal clock
XQ:external queue
XSNP:cross-core snoop
";
