//! What the parts of names mean.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 4094] = *b"\
16G:16 GiB page
16M:16 MiB page
1G:1 GiB page
2M:2 MiB page
4K:4 KiB page
64K:64 KiB page
ACK:acknowledged
ADDR:address
ADDRESSGEN:address generation
ALLOC:allocation
ALU:arithmetic unit
APU:auxiliary processing unit
ASID:by address space
BACKEND:in the back end
BPU:branch predictor
BPU_BR_MISS:branches that were predicted wrongly
BPU_BR_RETIRE:branches retired
BR:branch
BRANCH_MISPREDICTION:branches whose direction or target was predicted wrongly
BRANCH_MISPREDICTS:branches that were predicted wrongly
BRANCH_MISSES:branches that were predicted wrongly
BRU:branch unit
BTB:branch target buffer
C:cache
COMP:compressed
COND:conditional
CONDITION:conditional
CONT:contention
CP:checkpoint
CPU:CPU
CPU_CYCLES:processor clock cycles
CSR:CSR
CTRL:control
D:data
DC:data cache
DCACHE:data cache
DCACHE_BLOCKED:cycles in which the data cache held up the pipeline
DCACHE_RELEASE:lines that the data cache gave up or wrote back
DEC:decode
DEL:delay
DEP:dependency
DIS:discard
DISP:dispatch
DIV:divide
DLM:data local memory
DMA:DMA
DP:double precision
DTLB:data TLB
ECALL:environment call
ECC:ECC
EX9:exec.it
EXC:exception
FLOP:floating-point operation
FLOPS:floating-point operations
FP:floating point
FPU:floating-point unit
FP_ARITHMETIC_RETIRED:floating-point additions, multiplications, divisions and square roots retired
FRONTEND:in the front end
FSQRT:floating-point square root
FW:firmware
FWD:forwarded
FW_ACCESS_LOAD:load access faults that firmware handled
FW_ACCESS_STORE:store access faults that firmware handled
FW_FENCE_I_RECEIVED:requests for FENCE.I that firmware received from other harts
FW_FENCE_I_SENT:requests for FENCE.I that firmware sent to other harts
FW_ILLEGAL_INSN:illegal instructions that firmware handled
FW_MISALIGNED_LOAD:misaligned loads that firmware handled
FW_MISALIGNED_STORE:misaligned stores that firmware handled
FW_SET_TIMER:calls that asked firmware to set the timer
GVMA:of guest-physical addresses
HFENCE:hypervisor fence
HW:hardware
I:instruction
IBUF:instruction buffer
IBUF_NOVAL_ID_RDY:cycles in which the decoder was ready and the instruction buffer empty
IBUF_VAL_ID_NORDY:cycles in which an instruction waited for the decoder
IC:instruction cache
ICACHE:instruction cache
ICACHE_BLOCKED:cycles in which the instruction cache delivered nothing
ID:decoder
IDU:decode unit
IDU_STALLED_CYCLE:cycles in which the back end stalled
IFETCH:instruction fetch
IFU:instruction fetch unit
IFU_STALLED_CYCLE:cycles in which the front end stalled
IJR:indirect jump
ILM:instruction local memory
IMISS:cycles spent waiting for instructions
INS:instruction
INSN:instruction
INST:instruction
INSTR:instruction
INSTRUCTION_FETCH_EMPTY:cycles in which the fetch queue was empty
INST_BRANCH:conditional branch instructions
INST_BRANCH_MISPREDICT:conditional branches that were predicted wrongly
INST_FP:floating-point instructions
INT:integer
INV:invalidate
IO:I/O
IPI:inter-processor interrupt
ITLB:instruction TLB
JAL:JAL
JALR:JALR
JMP:jump
JP:jump
JR:register jump
JTLB:joint TLB
L1:L1
L1D:L1 data cache
L1I:L1 instruction cache
L2:L2
L2C:L2 cache
L3:L3
LD:load
LDST:load or store
LL:last-level
LONGLATENCY:long-latency
LS:load/store
LSU:load/store unit
MAX:maximum
MEM:memory
MISC:miscellaneous
MMU:MMU
MSB:scoreboard
MUL:multiply
MULADD:multiply-add
MULT:multiply
NODE:local memory node
NOP:no-op
NOPS:no-ops
NORDY:not ready
NOVAL:empty
NUM:number
OOD:out-of-order
OP:operation
OPS:operations
PDE:page directory entry
PF:prefetch
PHY:physical
PREF:prefetch
PRIO:priority
PTE:page table entry
RD:read
RDY:ready
REF_CPU_CYCLES:cycles of a clock that ignores frequency scaling
REG:register
REM:remainder
REN:rename
REQ:request
REQS:requests
RESP:response
RET:return
RF:register file
ROB:reorder buffer
RQ:request
SCACHE:L2 cache
SFENCE:supervisor fence
SP:single precision
SPEC:speculative
SQ:store queue
SQRT:square root
ST:store
STLB:second-level TLB
SUB:subtract
SW:software
SYS:system
TLB:TLB
TRANS:transfer
UNCOND:unconditional
UTLB:unified TLB
VAL:valid
VMA:of virtual addresses
VMID:by virtual machine
VVMA:of guest-virtual addresses
WB:write-back
WR:write
";
