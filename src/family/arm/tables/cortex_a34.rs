//! The events of `cortex-a34`, and of any models that share its catalog.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::arm::planner::codes::Code;

#[rustfmt::skip]
pub const CORTEX_A34: u16 = 0x0001;
pub const CORTEX_A35: u16 = 0x0002;
pub const CORTEX_A53: u16 = 0x0004;
pub const CORTEX_A57: u16 = 0x0008;
pub const CORTEX_A72: u16 = 0x0008;
pub const CORTEX_A73: u16 = 0x0010;

#[rustfmt::skip]
pub static CODES: [Code; 149] = [
    Code::new(0x0001, 0x001f), // L1I_CACHE_REFILL
    Code::new(0x0002, 0x001f), // L1I_TLB_REFILL
    Code::new(0x0003, 0x001f), // L1D_CACHE_REFILL
    Code::new(0x0004, 0x001f), // L1D_CACHE
    Code::new(0x0005, 0x001f), // L1D_TLB_REFILL
    Code::new(0x0008, 0x001f), // INST_RETIRED
    Code::new(0x000c, 0x0017), // PC_WRITE_RETIRED
    Code::new(0x0010, 0x001f), // BR_MIS_PRED
    Code::new(0x0011, 0x001f), // CPU_CYCLES
    Code::new(0x0012, 0x001f), // BR_PRED
    Code::new(0x0021, 0x0000), // BR_RETIRED
    Code::new(0x0022, 0x0000), // BR_MIS_PRED_RETIRED
    Code::new(0x0023, 0x0000), // STALL_FRONTEND
    Code::new(0x0024, 0x0000), // STALL_BACKEND
    Code::new(0x002d, 0x0000), // L2D_TLB_REFILL
    Code::new(0x002e, 0x0000), // L2I_TLB_REFILL
    Code::new(0x0034, 0x0000), // DTLB_WALK
    Code::new(0x0035, 0x0000), // ITLB_WALK
    Code::new(0x0043, 0x0008), // L1D_CACHE_REFILL_WR
    Code::new(0x0076, 0x0008), // PC_WRITE_SPEC
    Code::new(0x4004, 0x0000), // CNT_CYCLES
    Code::new(0x80c0, 0x0000), // FP_SCALE_OPS_SPEC
    Code::new(0x80c1, 0x0000), // FP_FIXED_OPS_SPEC
    Code::new(0x0000, 0x001f), // SW_INCR
    Code::new(0x0006, 0x0007), // LD_RETIRED
    Code::new(0x0007, 0x0007), // ST_RETIRED
    Code::new(0x0009, 0x001f), // EXC_TAKEN
    Code::new(0x000a, 0x001f), // EXC_RETURN
    Code::new(0x000b, 0x001f), // CID_WRITE_RETIRED
    Code::new(0x000d, 0x0017), // BR_IMMED_RETIRED
    Code::new(0x000e, 0x0017), // BR_RETURN_RETIRED
    Code::new(0x000f, 0x0007), // UNALIGNED_LDST_RETIRED
    Code::new(0x0013, 0x001f), // MEM_ACCESS
    Code::new(0x0014, 0x001f), // L1I_CACHE
    Code::new(0x0015, 0x001f), // L1D_CACHE_WB
    Code::new(0x0016, 0x001f), // L2D_CACHE
    Code::new(0x0017, 0x001f), // L2D_CACHE_REFILL
    Code::new(0x0018, 0x001f), // L2D_CACHE_WB
    Code::new(0x0019, 0x001f), // BUS_ACCESS
    Code::new(0x001a, 0x000f), // MEMORY_ERROR
    Code::new(0x001b, 0x001a), // INST_SPEC
    Code::new(0x001c, 0x0018), // TTBR_WRITE_RETIRED
    Code::new(0x001d, 0x001f), // BUS_CYCLES
    Code::new(0x0040, 0x0018), // L1D_CACHE_RD
    Code::new(0x0041, 0x0018), // L1D_CACHE_WR
    Code::new(0x0042, 0x0008), // L1D_CACHE_REFILL_RD
    Code::new(0x0046, 0x0008), // L1D_CACHE_WB_VICTIM
    Code::new(0x0047, 0x0008), // L1D_CACHE_WB_CLEAN
    Code::new(0x0048, 0x0008), // L1D_CACHE_INVAL
    Code::new(0x004c, 0x0008), // L1D_TLB_REFILL_RD
    Code::new(0x004d, 0x0008), // L1D_TLB_REFILL_WR
    Code::new(0x0050, 0x0018), // L2D_CACHE_RD
    Code::new(0x0051, 0x0018), // L2D_CACHE_WR
    Code::new(0x0052, 0x0008), // L2D_CACHE_REFILL_RD
    Code::new(0x0053, 0x0008), // L2D_CACHE_REFILL_WR
    Code::new(0x0056, 0x0018), // L2D_CACHE_WB_VICTIM
    Code::new(0x0057, 0x0018), // L2D_CACHE_WB_CLEAN
    Code::new(0x0058, 0x0018), // L2D_CACHE_INVAL
    Code::new(0x0060, 0x000f), // BUS_ACCESS_RD
    Code::new(0x0061, 0x000f), // BUS_ACCESS_WR
    Code::new(0x0062, 0x0018), // BUS_ACCESS_SHARED
    Code::new(0x0063, 0x0018), // BUS_ACCESS_NOT_SHARED
    Code::new(0x0064, 0x0018), // BUS_ACCESS_NORMAL
    Code::new(0x0065, 0x0018), // BUS_ACCESS_PERIPH
    Code::new(0x0066, 0x0018), // MEM_ACCESS_RD
    Code::new(0x0067, 0x0018), // MEM_ACCESS_WR
    Code::new(0x0068, 0x0008), // UNALIGNED_LD_SPEC
    Code::new(0x0069, 0x0008), // UNALIGNED_ST_SPEC
    Code::new(0x006a, 0x0018), // UNALIGNED_LDST_SPEC
    Code::new(0x006c, 0x0018), // LDREX_SPEC
    Code::new(0x006d, 0x0008), // STREX_PASS_SPEC
    Code::new(0x006e, 0x0018), // STREX_FAIL_SPEC
    Code::new(0x0070, 0x0018), // LD_SPEC
    Code::new(0x0071, 0x0018), // ST_SPEC
    Code::new(0x0072, 0x0018), // LDST_SPEC
    Code::new(0x0073, 0x001a), // DP_SPEC
    Code::new(0x0074, 0x001a), // ASE_SPEC
    Code::new(0x0075, 0x001a), // VFP_SPEC
    Code::new(0x0077, 0x001a), // CRYPTO_SPEC
    Code::new(0x0078, 0x0008), // BR_IMMED_SPEC
    Code::new(0x0079, 0x0008), // BR_RETURN_SPEC
    Code::new(0x007a, 0x001f), // BR_INDIRECT_SPEC
    Code::new(0x007c, 0x0018), // ISB_SPEC
    Code::new(0x007d, 0x0018), // DSB_SPEC
    Code::new(0x007e, 0x0018), // DMB_SPEC
    Code::new(0x0081, 0x0008), // EXC_UNDEF
    Code::new(0x0082, 0x0008), // EXC_SVC
    Code::new(0x0083, 0x0008), // EXC_PABORT
    Code::new(0x0084, 0x0008), // EXC_DABORT
    Code::new(0x0086, 0x000f), // EXC_IRQ
    Code::new(0x0087, 0x000f), // EXC_FIQ
    Code::new(0x0088, 0x0008), // EXC_SMC
    Code::new(0x008a, 0x0018), // EXC_HVC
    Code::new(0x008b, 0x0008), // EXC_TRAP_PABORT
    Code::new(0x008c, 0x0008), // EXC_TRAP_DABORT
    Code::new(0x008d, 0x0008), // EXC_TRAP_OTHER
    Code::new(0x008e, 0x0008), // EXC_TRAP_IRQ
    Code::new(0x008f, 0x0008), // EXC_TRAP_FIQ
    Code::new(0x0090, 0x0008), // RC_LD_SPEC
    Code::new(0x0091, 0x0008), // RC_ST_SPEC
    Code::new(0x00c0, 0x0007), // EXT_MEM_REQ
    Code::new(0x00c0, 0x0010), // LF_STALL
    Code::new(0x00c1, 0x0007), // EXT_MEM_REQ_NC
    Code::new(0x00c1, 0x0010), // PTW_STALL
    Code::new(0x00c2, 0x0010), // I_TAG_RAM_RD
    Code::new(0x00c2, 0x0007), // PREFETCH_LINEFILL
    Code::new(0x00c3, 0x0010), // I_DATA_RAM_RD
    Code::new(0x00c4, 0x0010), // I_BTAC_RAM_RD
    Code::new(0x00c4, 0x0007), // READ_ALLOC_ENTER
    Code::new(0x00c5, 0x0007), // READ_ALLOC
    Code::new(0x00c6, 0x0006), // PRE_DECODE_ERR
    Code::new(0x00c7, 0x0007), // STALL_SB_FULL
    Code::new(0x00c8, 0x0007), // EXT_SNOOP
    Code::new(0x00c9, 0x0007), // BR_COND
    Code::new(0x00ca, 0x0007), // BR_INDIRECT_MISPRED
    Code::new(0x00cb, 0x0007), // BR_INDIRECT_MISPRED_ADDR
    Code::new(0x00cc, 0x0007), // BR_COND_MISPRED
    Code::new(0x00d0, 0x0007), // L1I_CACHE_ERR
    Code::new(0x00d1, 0x0007), // L1D_CACHE_ERR
    Code::new(0x00d2, 0x0007), // TLB_ERR
    Code::new(0x00d3, 0x0010), // D_LSU_SLOT_FULL
    Code::new(0x00d8, 0x0010), // LS_IQ_FULL
    Code::new(0x00d9, 0x0010), // DP_IQ_FULL
    Code::new(0x00da, 0x0010), // DE_IQ_FULL
    Code::new(0x00dc, 0x0010), // EXC_TRAP_HYP
    Code::new(0x00de, 0x0010), // ETM_EXT_OUT0
    Code::new(0x00df, 0x0010), // ETM_EXT_OUT1
    Code::new(0x00e0, 0x0010), // MMU_PTW
    Code::new(0x00e0, 0x0007), // OTHER_IQ_DEP_STALL
    Code::new(0x00e1, 0x0007), // IC_DEP_STALL
    Code::new(0x00e1, 0x0010), // MMU_PTW_ST1
    Code::new(0x00e2, 0x0007), // IUTLB_DEP_STALL
    Code::new(0x00e2, 0x0010), // MMU_PTW_ST2
    Code::new(0x00e3, 0x0007), // DECODE_DEP_STALL
    Code::new(0x00e3, 0x0010), // MMU_PTW_LSU
    Code::new(0x00e4, 0x0010), // MMU_PTW_ISIDE
    Code::new(0x00e4, 0x0007), // OTHER_INTERLOCK_STALL
    Code::new(0x00e5, 0x0007), // AGU_DEP_STALL
    Code::new(0x00e5, 0x0010), // MMU_PTW_PLD
    Code::new(0x00e6, 0x0010), // MMU_PTW_CP15
    Code::new(0x00e6, 0x0007), // SIMD_DEP_STALL
    Code::new(0x00e7, 0x0007), // LD_DEP_STALL
    Code::new(0x00e7, 0x0010), // PLD_UTLB_REFILL
    Code::new(0x00e8, 0x0010), // CP15_UTLB_REFILL
    Code::new(0x00e8, 0x0007), // ST_DEP_STALL
    Code::new(0x00e9, 0x0010), // UTLB_FLUSH
    Code::new(0x00ea, 0x0010), // TLB_ACCESS
    Code::new(0x00eb, 0x0010), // TLB_MISS
    Code::new(0x00ec, 0x0010), // DCACHE_SELF_HIT_VIPT
];

#[rustfmt::skip]
#[inline]
pub const fn names() -> crate::plan::names::Names {
    crate::plan::names::Names { text: text(), starts: &STARTS, slots: &SLOTS }
}

#[rustfmt::skip]
#[inline]
pub const fn text() -> &'static str { const { crate::plan::text::of(&TEXT) } }

#[rustfmt::skip]
static TEXT: [u8; 2059] = *b"\
L1I_CACHE_REFILL
L1I_TLB_REFILL
L1D_CACHE_REFILL
L1D_CACHE
L1D_TLB_REFILL
INST_RETIRED
PC_WRITE_RETIRED
BR_MIS_PRED
CPU_CYCLES
BR_PRED
BR_RETIRED
BR_MIS_PRED_RETIRED
STALL_FRONTEND
STALL_BACKEND
L2D_TLB_REFILL
L2I_TLB_REFILL
DTLB_WALK
ITLB_WALK
L1D_CACHE_REFILL_WR
PC_WRITE_SPEC
CNT_CYCLES
FP_SCALE_OPS_SPEC
FP_FIXED_OPS_SPEC
SW_INCR
LD_RETIRED
ST_RETIRED
EXC_TAKEN
EXC_RETURN
CID_WRITE_RETIRED
BR_IMMED_RETIRED
BR_RETURN_RETIRED
UNALIGNED_LDST_RETIRED
MEM_ACCESS
L1I_CACHE
L1D_CACHE_WB
L2D_CACHE
L2D_CACHE_REFILL
L2D_CACHE_WB
BUS_ACCESS
MEMORY_ERROR
INST_SPEC
TTBR_WRITE_RETIRED
BUS_CYCLES
L1D_CACHE_RD
L1D_CACHE_WR
L1D_CACHE_REFILL_RD
L1D_CACHE_WB_VICTIM
L1D_CACHE_WB_CLEAN
L1D_CACHE_INVAL
L1D_TLB_REFILL_RD
L1D_TLB_REFILL_WR
L2D_CACHE_RD
L2D_CACHE_WR
L2D_CACHE_REFILL_RD
L2D_CACHE_REFILL_WR
L2D_CACHE_WB_VICTIM
L2D_CACHE_WB_CLEAN
L2D_CACHE_INVAL
BUS_ACCESS_RD
BUS_ACCESS_WR
BUS_ACCESS_SHARED
BUS_ACCESS_NOT_SHARED
BUS_ACCESS_NORMAL
BUS_ACCESS_PERIPH
MEM_ACCESS_RD
MEM_ACCESS_WR
UNALIGNED_LD_SPEC
UNALIGNED_ST_SPEC
UNALIGNED_LDST_SPEC
LDREX_SPEC
STREX_PASS_SPEC
STREX_FAIL_SPEC
LD_SPEC
ST_SPEC
LDST_SPEC
DP_SPEC
ASE_SPEC
VFP_SPEC
CRYPTO_SPEC
BR_IMMED_SPEC
BR_RETURN_SPEC
BR_INDIRECT_SPEC
ISB_SPEC
DSB_SPEC
DMB_SPEC
EXC_UNDEF
EXC_SVC
EXC_PABORT
EXC_DABORT
EXC_IRQ
EXC_FIQ
EXC_SMC
EXC_HVC
EXC_TRAP_PABORT
EXC_TRAP_DABORT
EXC_TRAP_OTHER
EXC_TRAP_IRQ
EXC_TRAP_FIQ
RC_LD_SPEC
RC_ST_SPEC
EXT_MEM_REQ
LF_STALL
EXT_MEM_REQ_NC
PTW_STALL
I_TAG_RAM_RD
PREFETCH_LINEFILL
I_DATA_RAM_RD
I_BTAC_RAM_RD
READ_ALLOC_ENTER
READ_ALLOC
PRE_DECODE_ERR
STALL_SB_FULL
EXT_SNOOP
BR_COND
BR_INDIRECT_MISPRED
BR_INDIRECT_MISPRED_ADDR
BR_COND_MISPRED
L1I_CACHE_ERR
L1D_CACHE_ERR
TLB_ERR
D_LSU_SLOT_FULL
LS_IQ_FULL
DP_IQ_FULL
DE_IQ_FULL
EXC_TRAP_HYP
ETM_EXT_OUT0
ETM_EXT_OUT1
MMU_PTW
OTHER_IQ_DEP_STALL
IC_DEP_STALL
MMU_PTW_ST1
IUTLB_DEP_STALL
MMU_PTW_ST2
DECODE_DEP_STALL
MMU_PTW_LSU
MMU_PTW_ISIDE
OTHER_INTERLOCK_STALL
AGU_DEP_STALL
MMU_PTW_PLD
MMU_PTW_CP15
SIMD_DEP_STALL
LD_DEP_STALL
PLD_UTLB_REFILL
CP15_UTLB_REFILL
ST_DEP_STALL
UTLB_FLUSH
TLB_ACCESS
TLB_MISS
DCACHE_SELF_HIT_VIPT
";

#[rustfmt::skip]
pub static STARTS: [u16; 149] = [
    0, 17, 32, 49, 59, 74, 87, 104, 116, 127, 135, 146, 166, 181, 195, 210,
    225, 235, 245, 265, 279, 290, 308, 326, 334, 345, 356, 366, 377, 395, 412, 430,
    453, 464, 474, 487, 497, 514, 527, 538, 551, 561, 580, 591, 604, 617, 637, 657,
    676, 692, 710, 728, 741, 754, 774, 794, 814, 833, 849, 863, 877, 895, 917, 935,
    953, 967, 981, 999, 1017, 1037, 1048, 1064, 1080, 1088, 1096, 1106, 1114, 1123, 1132, 1144,
    1158, 1173, 1190, 1199, 1208, 1217, 1227, 1235, 1246, 1257, 1265, 1273, 1281, 1289, 1305, 1321,
    1336, 1349, 1362, 1373, 1384, 1396, 1405, 1420, 1430, 1443, 1461, 1475, 1489, 1506, 1517, 1532,
    1546, 1556, 1564, 1584, 1609, 1625, 1639, 1653, 1661, 1677, 1688, 1699, 1710, 1723, 1736, 1749,
    1757, 1776, 1789, 1801, 1817, 1829, 1846, 1858, 1872, 1894, 1908, 1920, 1933, 1948, 1961, 1977,
    1994, 2007, 2018, 2029, 2038,
];

#[rustfmt::skip]
pub static SLOTS: [u16; 256] = [
    0, 0, 0, 92, 25, 3, 0, 0, 0, 56, 59, 0, 29, 36, 130, 115,
    75, 57, 31, 128, 138, 149, 110, 0, 73, 0, 71, 0, 0, 43, 11, 129,
    0, 47, 84, 62, 101, 0, 0, 13, 0, 0, 0, 0, 85, 90, 123, 113,
    0, 68, 0, 0, 144, 107, 0, 0, 0, 28, 51, 10, 22, 55, 82, 19,
    39, 76, 100, 50, 132, 5, 27, 119, 0, 0, 87, 34, 0, 2, 0, 94,
    0, 80, 30, 93, 103, 126, 70, 6, 127, 139, 104, 33, 118, 0, 0, 35,
    45, 58, 135, 142, 42, 64, 15, 40, 4, 83, 0, 0, 74, 41, 102, 96,
    131, 133, 121, 0, 117, 0, 7, 37, 69, 124, 0, 0, 0, 1, 0, 12,
    0, 146, 77, 0, 148, 0, 17, 79, 0, 0, 134, 14, 145, 0, 18, 0,
    147, 106, 0, 0, 16, 105, 21, 0, 0, 0, 0, 0, 0, 0, 44, 120,
    60, 65, 122, 125, 54, 136, 0, 0, 46, 0, 9, 0, 0, 0, 23, 52,
    108, 111, 0, 0, 0, 99, 0, 0, 98, 91, 97, 0, 0, 0, 0, 78,
    0, 24, 0, 0, 0, 0, 81, 0, 8, 0, 0, 0, 0, 48, 95, 0,
    0, 143, 0, 0, 26, 0, 0, 0, 137, 0, 67, 86, 141, 0, 0, 66,
    49, 88, 114, 0, 0, 0, 89, 0, 0, 0, 0, 0, 0, 0, 38, 53,
    32, 63, 20, 112, 116, 140, 0, 0, 0, 0, 0, 0, 61, 72, 109, 0,
];
