//! The events and groups of power7.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use super::{EventRow, GroupRow, Member};
use crate::plan::Preset;
use crate::plan::planner::{Masks, Term};

#[rustfmt::skip]
pub static PRESETS: [Term; 15] = [
    Term::new(Preset::Cycles, 1, 57, Masks::Named(0x0)), // PM_CYC
    Term::new(Preset::RunCycles, 1, 1019, Masks::Named(0x0)), // PM_RUN_CYC
    Term::new(Preset::Instructions, 1, 391, Masks::Named(0x0)), // PM_INST_CMPL
    Term::new(Preset::Branches, 1, 18, Masks::Named(0x0)), // PM_BRU_FIN
    Term::new(Preset::BranchMisses, 1, 20, Masks::Named(0x0)), // PM_BR_MPRED
    Term::new(Preset::CacheReferences, 1, 624, Masks::Named(0x0)), // PM_LD_REF_L1
    Term::new(Preset::CacheMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dMisses, 1, 620, Masks::Named(0x0)), // PM_LD_MISS_L1
    Term::new(Preset::L1dStoreMisses, 1, 1050, Masks::Named(0x0)), // PM_ST_MISS_L1
    Term::new(Preset::L1iMisses, 1, 455, Masks::Named(0x0)), // PM_L1_ICACHE_MISS
    Term::new(Preset::DtlbMisses, 1, 173, Masks::Named(0x0)), // PM_DTLB_MISS
    Term::new(Preset::ItlbMisses, 1, 451, Masks::Named(0x0)), // PM_ITLB_MISS
    Term::new(Preset::StalledCycles, 1, 39, Masks::Named(0x0)), // PM_CMPLU_STALL
    Term::new(Preset::StalledCyclesFrontend, 1, 325, Masks::Named(0x0)), // PM_GCT_NOSLOT_CYC
    Term::new(Preset::FpOps, 1, 209, Masks::Named(0x0)), // PM_FLOP
];

#[rustfmt::skip]
pub static EVENTS: [EventRow; 517] = [
    EventRow::of(4, 0x100f2, 0x01, false, 0), // PM_1PLUS_PPC_CMPL
    EventRow::of(5, 0x400f2, 0x08, false, 4), // PM_1PLUS_PPC_DISP
    EventRow::of(13, 0x100fa, 0x01, false, 10), // PM_ANY_THRD_RUN_CYC
    EventRow::of(14, 0x40b8, 0x0f, false, 11), // PM_BC+8_CONV
    EventRow::of(15, 0x40ba, 0x0f, false, 12), // PM_BC+8_RSLV_TAKEN
    EventRow::of(18, 0x10068, 0x01, false, 13), // PM_BRU_FIN
    EventRow::of(20, 0x400f6, 0x08, false, 15), // PM_BR_MPRED
    EventRow::of(21, 0x40a4, 0x0f, false, 21), // PM_BR_MPRED_CCACHE
    EventRow::of(23, 0x40ac, 0x0f, false, 25), // PM_BR_MPRED_CR
    EventRow::of(24, 0x48ae, 0x0f, false, 27), // PM_BR_MPRED_CR_TA
    EventRow::of(25, 0x40a6, 0x0f, false, 29), // PM_BR_MPRED_LSTACK
    EventRow::of(26, 0x40ae, 0x0f, false, 30), // PM_BR_MPRED_TA
    EventRow::of(27, 0x409c, 0x0f, false, 33), // PM_BR_PRED
    EventRow::of(28, 0x40a0, 0x0f, false, 36), // PM_BR_PRED_CCACHE
    EventRow::of(29, 0x40a8, 0x0f, false, 42), // PM_BR_PRED_CR
    EventRow::of(30, 0x48aa, 0x0f, false, 48), // PM_BR_PRED_CR_TA
    EventRow::of(31, 0x40a2, 0x0f, false, 49), // PM_BR_PRED_LSTACK
    EventRow::of(32, 0x40aa, 0x0f, false, 55), // PM_BR_PRED_TA
    EventRow::of(33, 0x20004, 0x02, false, 56), // PM_BR_TAKEN
    EventRow::of(34, 0x409e, 0x0f, false, 57), // PM_BR_UNCOND
    EventRow::of(35, 0x508a, 0x0f, false, 58), // PM_BTAC_HIT
    EventRow::of(36, 0x5088, 0x0f, false, 59), // PM_BTAC_MISS
    EventRow::of(39, 0x4000a, 0x08, false, 61), // PM_CMPLU_STALL
    EventRow::of(40, 0x20016, 0x02, false, 62), // PM_CMPLU_STALL_DCACHE_MISS
    EventRow::of(41, 0x2003c, 0x02, false, 63), // PM_CMPLU_STALL_DFU
    EventRow::of(42, 0x40014, 0x08, false, 64), // PM_CMPLU_STALL_DIV
    EventRow::of(43, 0x10028, 0x01, false, 65), // PM_CMPLU_STALL_END_GCT_NOSLOT
    EventRow::of(44, 0x40018, 0x08, false, 66), // PM_CMPLU_STALL_ERAT_MISS
    EventRow::of(47, 0x20014, 0x02, false, 67), // PM_CMPLU_STALL_FXU
    EventRow::of(48, 0x20012, 0x02, false, 68), // PM_CMPLU_STALL_LSU
    EventRow::of(50, 0x40016, 0x08, false, 69), // PM_CMPLU_STALL_REJECT
    EventRow::of(51, 0x40012, 0x08, false, 70), // PM_CMPLU_STALL_SCALAR
    EventRow::of(52, 0x20018, 0x02, false, 71), // PM_CMPLU_STALL_SCALAR_LONG
    EventRow::of(53, 0x1001c, 0x01, false, 72), // PM_CMPLU_STALL_THRD
    EventRow::of(54, 0x2001c, 0x02, false, 73), // PM_CMPLU_STALL_VECTOR
    EventRow::of(57, 0x1e, 0x0f, false, 74), // PM_CYC
    EventRow::of(58, 0x3c04c, 0x0c, false, 130), // PM_DATA_FROM_DL2L3_MOD
    EventRow::of(60, 0x3c044, 0x04, false, 134), // PM_DATA_FROM_DL2L3_SHR
    EventRow::of(62, 0x1c04a, 0x03, false, 137), // PM_DATA_FROM_DMEM
    EventRow::of(64, 0x1c040, 0x01, false, 142), // PM_DATA_FROM_L2
    EventRow::of(67, 0x3c046, 0x04, false, 147), // PM_DATA_FROM_L21_MOD
    EventRow::of(68, 0x3c04e, 0x0c, false, 148), // PM_DATA_FROM_L21_SHR
    EventRow::of(75, 0x200fe, 0x0a, false, 150), // PM_DATA_FROM_L2MISS
    EventRow::of(77, 0x1c048, 0x03, false, 157), // PM_DATA_FROM_L3
    EventRow::of(78, 0x1c044, 0x01, false, 161), // PM_DATA_FROM_L31_MOD
    EventRow::of(79, 0x1c04e, 0x03, false, 162), // PM_DATA_FROM_L31_SHR
    EventRow::of(87, 0x2c048, 0x06, false, 164), // PM_DATA_FROM_L3MISS
    EventRow::of(89, 0x3c04a, 0x0c, false, 168), // PM_DATA_FROM_LMEM
    EventRow::of(94, 0x1c042, 0x01, false, 174), // PM_DATA_FROM_RL2L3_MOD
    EventRow::of(96, 0x1c04c, 0x03, false, 178), // PM_DATA_FROM_RL2L3_SHR
    EventRow::of(98, 0x3c042, 0x04, false, 183), // PM_DATA_FROM_RMEM
    EventRow::of(103, 0x3001a, 0x04, false, 186), // PM_DATA_TABLEWALK_CYC
    EventRow::of(105, 0xd0b0, 0x0f, false, 187), // PM_DC_PREF_DST
    EventRow::of(110, 0x4c05c, 0x08, false, 188), // PM_DERAT_MISS_16G
    EventRow::of(111, 0x3c05c, 0x04, false, 190), // PM_DERAT_MISS_16M
    EventRow::of(112, 0x1c05c, 0x01, false, 192), // PM_DERAT_MISS_4K
    EventRow::of(113, 0x2c05c, 0x02, false, 194), // PM_DERAT_MISS_64K
    EventRow::of(126, 0x2090, 0x0f, false, 196), // PM_DISP_CLB_HELD
    EventRow::of(127, 0x2092, 0x0f, false, 197), // PM_DISP_CLB_HELD_BAL
    EventRow::of(128, 0x2094, 0x0f, false, 198), // PM_DISP_CLB_HELD_RES
    EventRow::of(129, 0x20a8, 0x0f, false, 199), // PM_DISP_CLB_HELD_SB
    EventRow::of(130, 0x2098, 0x0f, false, 200), // PM_DISP_CLB_HELD_SYNC
    EventRow::of(131, 0x2096, 0x0f, false, 201), // PM_DISP_CLB_HELD_TLBIE
    EventRow::of(132, 0x10006, 0x01, false, 203), // PM_DISP_HELD
    EventRow::of(133, 0x30006, 0x04, false, 204), // PM_DISP_HELD_THERMAL
    EventRow::of(134, 0x30008, 0x04, false, 207), // PM_DISP_WT
    EventRow::of(153, 0x20006, 0x02, false, 208), // PM_DPU_HELD_POWER
    EventRow::of(171, 0x20a6, 0x0f, false, 213), // PM_DSEG
    EventRow::of(172, 0xd090, 0x0f, false, 214), // PM_DSLB_MISS
    EventRow::of(173, 0x300fc, 0x04, false, 218), // PM_DTLB_MISS
    EventRow::of(174, 0x1c05e, 0x01, false, 221), // PM_DTLB_MISS_16G
    EventRow::of(175, 0x4c05e, 0x08, false, 222), // PM_DTLB_MISS_16M
    EventRow::of(176, 0x2c05a, 0x02, false, 223), // PM_DTLB_MISS_4K
    EventRow::of(177, 0x3c05e, 0x04, false, 224), // PM_DTLB_MISS_64K
    EventRow::of(184, 0x2080, 0x0f, false, 225), // PM_EE_OFF_EXT_INT
    EventRow::of(185, 0x200f8, 0x02, false, 226), // PM_EXT_INT
    EventRow::of(209, 0x100f4, 0x01, false, 229), // PM_FLOP
    EventRow::of(210, 0x400f8, 0x08, false, 233), // PM_FLUSH
    EventRow::of(212, 0x2084, 0x0f, false, 241), // PM_FLUSH_BR_MPRED
    EventRow::of(213, 0x30012, 0x04, false, 242), // PM_FLUSH_COMPLETION
    EventRow::of(214, 0x2082, 0x0f, false, 243), // PM_FLUSH_DISP
    EventRow::of(215, 0x208c, 0x0f, false, 245), // PM_FLUSH_DISP_SB
    EventRow::of(216, 0x2088, 0x0f, false, 246), // PM_FLUSH_DISP_SYNC
    EventRow::of(217, 0x208a, 0x0f, false, 247), // PM_FLUSH_DISP_TLBIE
    EventRow::of(222, 0x2086, 0x0f, false, 249), // PM_FLUSH_PARTIAL
    EventRow::of(302, 0x3000c, 0x04, false, 251), // PM_FREQ_DOWN
    EventRow::of(303, 0x4000c, 0x08, false, 252), // PM_FREQ_UP
    EventRow::of(307, 0x3000e, 0x04, false, 254), // PM_FXU0_BUSY_FXU1_IDLE
    EventRow::of(308, 0x10004, 0x01, false, 256), // PM_FXU0_FIN
    EventRow::of(309, 0x4000e, 0x08, false, 257), // PM_FXU1_BUSY_FXU0_IDLE
    EventRow::of(310, 0x40004, 0x08, false, 259), // PM_FXU1_FIN
    EventRow::of(311, 0x2000e, 0x02, false, 260), // PM_FXU_BUSY
    EventRow::of(313, 0x1000e, 0x01, false, 263), // PM_FXU_IDLE
    EventRow::of(317, 0x20008, 0x02, false, 266), // PM_GCT_EMPTY_CYC
    EventRow::of(321, 0x4086, 0x0f, false, 267), // PM_GCT_FULL_CYC
    EventRow::of(322, 0x4001a, 0x08, false, 268), // PM_GCT_NOSLOT_BR_MPRED
    EventRow::of(323, 0x4001c, 0x08, false, 269), // PM_GCT_NOSLOT_BR_MPRED_IC_MISS
    EventRow::of(325, 0x100f8, 0x01, false, 271), // PM_GCT_NOSLOT_CYC
    EventRow::of(326, 0x2001a, 0x02, false, 275), // PM_GCT_NOSLOT_IC_MISS
    EventRow::of(329, 0x209c, 0x0f, false, 277), // PM_GCT_USAGE_1-2_SLOT
    EventRow::of(332, 0x20a2, 0x0f, false, 278), // PM_GCT_UTIL_11+_SLOT
    EventRow::of(333, 0x209e, 0x0f, false, 279), // PM_GCT_UTIL_3-6_SLOT
    EventRow::of(334, 0x20a0, 0x0f, false, 280), // PM_GCT_UTIL_7-10_SLOT
    EventRow::of(337, 0x1000a, 0x01, false, 281), // PM_GRP_BR_MPRED_NONSPEC
    EventRow::of(340, 0x30004, 0x04, false, 282), // PM_GRP_CMPL
    EventRow::of(341, 0x3000a, 0x04, false, 284), // PM_GRP_DISP
    EventRow::of(348, 0x1000c, 0x01, false, 285), // PM_GRP_IC_MISS_NONSPEC
    EventRow::of(349, 0x10031, 0x01, true, 286), // PM_GRP_MRK
    EventRow::of(350, 0x10030, 0x01, true, 286), // PM_GRP_MRK_CYC
    EventRow::of(360, 0x2000a, 0x02, false, 287), // PM_HV_CYC
    EventRow::of(362, 0x4084, 0x0f, false, 289), // PM_IBUF_FULL_CYC
    EventRow::of(363, 0x4082, 0x0f, false, 290), // PM_IC_BANK_CONFLICT
    EventRow::of(364, 0x10018, 0x01, false, 291), // PM_IC_DEMAND_CYC
    EventRow::of(365, 0x4098, 0x0f, false, 292), // PM_IC_DEMAND_L2_BHT_REDIRECT
    EventRow::of(366, 0x4898, 0x0f, false, 293), // PM_IC_DEMAND_L2_BR_ALL
    EventRow::of(367, 0x409a, 0x0f, false, 294), // PM_IC_DEMAND_L2_BR_REDIRECT
    EventRow::of(368, 0x4088, 0x0f, false, 295), // PM_IC_DEMAND_REQ
    EventRow::of(370, 0x4890, 0x0f, false, 296), // PM_IC_PREF_CANCEL_ALL
    EventRow::of(371, 0x4092, 0x0f, false, 298), // PM_IC_PREF_CANCEL_HIT
    EventRow::of(372, 0x4094, 0x0f, false, 299), // PM_IC_PREF_CANCEL_L2
    EventRow::of(373, 0x4090, 0x0f, false, 300), // PM_IC_PREF_CANCEL_PAGE
    EventRow::of(375, 0x408a, 0x0f, false, 301), // PM_IC_PREF_REQ
    EventRow::of(376, 0x408e, 0x0f, false, 302), // PM_IC_PREF_WRITE
    EventRow::of(377, 0x4096, 0x0f, false, 304), // PM_IC_RELOAD_SHR
    EventRow::of(379, 0x4888, 0x0f, false, 305), // PM_IC_REQ_ALL
    EventRow::of(380, 0x488c, 0x0f, false, 306), // PM_IC_WRITE_ALL
    EventRow::of(381, 0x100f6, 0x01, false, 308), // PM_IERAT_MISS
    EventRow::of(386, 0x40be, 0x0f, false, 314), // PM_IERAT_WR_64K
    EventRow::of(388, 0x40bc, 0x0f, false, 315), // PM_IERAT_XLATE_WR_16M+
    EventRow::of(390, 0x40066, 0x08, false, 316), // PM_IFU_FIN
    EventRow::of(391, 0x2, 0x0f, false, 318), // PM_INST_CMPL
    EventRow::of(392, 0x200f2, 0x06, false, 435), // PM_INST_DISP
    EventRow::of(396, 0x3404c, 0x0c, false, 443), // PM_INST_FROM_DL2L3_MOD
    EventRow::of(397, 0x34044, 0x04, false, 447), // PM_INST_FROM_DL2L3_SHR
    EventRow::of(398, 0x1404a, 0x03, false, 450), // PM_INST_FROM_DMEM
    EventRow::of(399, 0x4080, 0x0f, false, 454), // PM_INST_FROM_L1
    EventRow::of(400, 0x14040, 0x01, false, 455), // PM_INST_FROM_L2
    EventRow::of(402, 0x34046, 0x04, false, 457), // PM_INST_FROM_L21_MOD
    EventRow::of(403, 0x3404e, 0x0c, false, 458), // PM_INST_FROM_L21_SHR
    EventRow::of(409, 0x44048, 0x08, false, 460), // PM_INST_FROM_L2MISS
    EventRow::of(410, 0x14048, 0x03, false, 464), // PM_INST_FROM_L3
    EventRow::of(411, 0x14044, 0x01, false, 467), // PM_INST_FROM_L31_MOD
    EventRow::of(412, 0x1404e, 0x03, false, 468), // PM_INST_FROM_L31_SHR
    EventRow::of(418, 0x24048, 0x02, false, 470), // PM_INST_FROM_L3MISS
    EventRow::of(419, 0x3404a, 0x0c, false, 474), // PM_INST_FROM_LMEM
    EventRow::of(422, 0x14046, 0x01, false, 481), // PM_INST_FROM_PREF
    EventRow::of(423, 0x14042, 0x01, false, 483), // PM_INST_FROM_RL2L3_MOD
    EventRow::of(424, 0x1404c, 0x03, false, 485), // PM_INST_FROM_RL2L3_SHR
    EventRow::of(425, 0x34042, 0x04, false, 489), // PM_INST_FROM_RMEM
    EventRow::of(426, 0x100f0, 0x01, false, 491), // PM_INST_IMC_MATCH_CMPL
    EventRow::of(427, 0x30016, 0x04, false, 494), // PM_INST_IMC_MATCH_DISP
    EventRow::of(430, 0x4e054, 0x08, false, 496), // PM_INST_PTEG_FROM_DL2L3_MOD
    EventRow::of(431, 0x2e052, 0x02, false, 497), // PM_INST_PTEG_FROM_DMEM
    EventRow::of(432, 0x1e050, 0x01, false, 498), // PM_INST_PTEG_FROM_L2
    EventRow::of(433, 0x3e056, 0x04, false, 500), // PM_INST_PTEG_FROM_L21_MOD
    EventRow::of(434, 0x4e056, 0x08, false, 502), // PM_INST_PTEG_FROM_L21_SHR
    EventRow::of(435, 0x4e058, 0x08, false, 503), // PM_INST_PTEG_FROM_L2MISS
    EventRow::of(436, 0x2e050, 0x02, false, 504), // PM_INST_PTEG_FROM_L3
    EventRow::of(437, 0x1e054, 0x01, false, 505), // PM_INST_PTEG_FROM_L31_MOD
    EventRow::of(438, 0x2e056, 0x02, false, 507), // PM_INST_PTEG_FROM_L31_SHR
    EventRow::of(439, 0x2e058, 0x02, false, 508), // PM_INST_PTEG_FROM_L3MISS
    EventRow::of(440, 0x4e052, 0x08, false, 509), // PM_INST_PTEG_FROM_LMEM
    EventRow::of(441, 0x1e052, 0x01, false, 510), // PM_INST_PTEG_FROM_RL2L3_MOD
    EventRow::of(442, 0x2e054, 0x06, false, 511), // PM_INST_PTEG_FROM_RL2L3_SHR
    EventRow::of(443, 0x3e052, 0x04, false, 512), // PM_INST_PTEG_FROM_RMEM
    EventRow::of(447, 0x10014, 0x01, false, 514), // PM_IOPS_CMPL
    EventRow::of(448, 0x30014, 0x04, false, 515), // PM_IOPS_DISP
    EventRow::of(449, 0x20a4, 0x0f, false, 517), // PM_ISEG
    EventRow::of(450, 0xd092, 0x0f, false, 518), // PM_ISLB_MISS
    EventRow::of(451, 0x400fc, 0x08, false, 520), // PM_ITLB_MISS
    EventRow::of(453, 0x300f6, 0x04, false, 523), // PM_L1_DCACHE_RELOAD_VALID
    EventRow::of(454, 0x408c, 0x0f, false, 531), // PM_L1_DEMAND_WRITE
    EventRow::of(455, 0x200fc, 0x02, false, 532), // PM_L1_ICACHE_MISS
    EventRow::of(456, 0xd8b8, 0x0f, false, 535), // PM_L1_PREF
    EventRow::of(530, 0x16180, 0x01, false, 538), // PM_L2_CASTOUT_MOD
    EventRow::of(531, 0x16182, 0x01, false, 539), // PM_L2_CASTOUT_SHR
    EventRow::of(532, 0x16382, 0x01, false, 540), // PM_L2_CO_FAIL_BUSY
    EventRow::of(533, 0x26182, 0x02, false, 541), // PM_L2_DC_INV
    EventRow::of(534, 0x46080, 0x08, false, 542), // PM_L2_DISP_ALL
    EventRow::of(535, 0x16482, 0x01, false, 544), // PM_L2_GLOB_GUESS_CORRECT
    EventRow::of(536, 0x26482, 0x02, false, 545), // PM_L2_GLOB_GUESS_WRONG
    EventRow::of(537, 0x26180, 0x02, false, 546), // PM_L2_IC_INV
    EventRow::of(538, 0x36080, 0x04, false, 547), // PM_L2_INST
    EventRow::of(539, 0x36082, 0x04, false, 548), // PM_L2_INST_MISS
    EventRow::of(540, 0x16080, 0x01, false, 549), // PM_L2_LD
    EventRow::of(541, 0x16880, 0x01, false, 550), // PM_L2_LDST
    EventRow::of(542, 0x26880, 0x02, false, 551), // PM_L2_LDST_MISS
    EventRow::of(543, 0x36180, 0x04, false, 552), // PM_L2_LD_DISP
    EventRow::of(544, 0x36182, 0x04, false, 553), // PM_L2_LD_HIT
    EventRow::of(545, 0x26080, 0x02, false, 554), // PM_L2_LD_MISS
    EventRow::of(550, 0x16480, 0x01, false, 555), // PM_L2_LOC_GUESS_CORRECT
    EventRow::of(551, 0x26480, 0x02, false, 556), // PM_L2_LOC_GUESS_WRONG
    EventRow::of(553, 0x36480, 0x04, false, 557), // PM_L2_NODE_PUMP
    EventRow::of(557, 0x46282, 0x08, false, 558), // PM_L2_RCLD_BUSY_RC_FULL
    EventRow::of(558, 0x16280, 0x01, false, 559), // PM_L2_RCLD_DISP
    EventRow::of(559, 0x16282, 0x01, false, 561), // PM_L2_RCLD_DISP_FAIL_ADDR
    EventRow::of(560, 0x26280, 0x02, false, 562), // PM_L2_RCLD_DISP_FAIL_OTHER
    EventRow::of(561, 0x26282, 0x02, false, 564), // PM_L2_RCST_BUSY_RC_FULL
    EventRow::of(562, 0x36280, 0x04, false, 565), // PM_L2_RCST_DISP
    EventRow::of(563, 0x36282, 0x04, false, 566), // PM_L2_RCST_DISP_FAIL_ADDR
    EventRow::of(564, 0x46280, 0x08, false, 567), // PM_L2_RCST_DISP_FAIL_OTHER
    EventRow::of(565, 0x36380, 0x04, false, 568), // PM_L2_RC_ST_DONE
    EventRow::of(566, 0x46380, 0x08, false, 569), // PM_L2_SN_M_RD_DONE
    EventRow::of(567, 0x46382, 0x08, false, 570), // PM_L2_SN_M_WR_DONE
    EventRow::of(568, 0x36382, 0x04, false, 571), // PM_L2_SN_SX_I_DONE
    EventRow::of(569, 0x16082, 0x01, false, 572), // PM_L2_ST
    EventRow::of(570, 0x46180, 0x08, false, 573), // PM_L2_ST_DISP
    EventRow::of(571, 0x46182, 0x08, false, 574), // PM_L2_ST_HIT
    EventRow::of(572, 0x26082, 0x02, false, 575), // PM_L2_ST_MISS
    EventRow::of(575, 0x36482, 0x04, false, 576), // PM_L2_SYS_PUMP
    EventRow::of(603, 0x1f080, 0x01, false, 577), // PM_L3_HIT
    EventRow::of(604, 0x2f080, 0x02, false, 578), // PM_L3_LD_HIT
    EventRow::of(605, 0x2f082, 0x02, false, 579), // PM_L3_LD_MISS
    EventRow::of(606, 0x1f082, 0x01, false, 580), // PM_L3_MISS
    EventRow::of(607, 0x4f080, 0x08, false, 581), // PM_L3_PREF_BUSY
    EventRow::of(608, 0x3f080, 0x04, false, 582), // PM_L3_PREF_HIT
    EventRow::of(609, 0xd0ac, 0x0f, false, 584), // PM_L3_PREF_LD
    EventRow::of(610, 0xd8ac, 0x0f, false, 585), // PM_L3_PREF_LDST
    EventRow::of(611, 0x3f082, 0x04, false, 587), // PM_L3_PREF_MISS
    EventRow::of(612, 0xd0ae, 0x0f, false, 588), // PM_L3_PREF_ST
    EventRow::of(613, 0x4f082, 0x08, false, 589), // PM_L3_RD_BUSY
    EventRow::of(616, 0xc894, 0x0f, false, 590), // PM_LARX_LSU
    EventRow::of(617, 0xc094, 0x0f, false, 592), // PM_LARX_LSU0
    EventRow::of(618, 0xc096, 0x0f, false, 593), // PM_LARX_LSU1
    EventRow::of(620, 0x400f0, 0x08, false, 594), // PM_LD_MISS_L1
    EventRow::of(624, 0xc880, 0x0f, false, 601), // PM_LD_REF_L1
    EventRow::of(626, 0xc080, 0x0f, false, 605), // PM_LD_REF_L1_LSU0
    EventRow::of(627, 0xc082, 0x0f, false, 606), // PM_LD_REF_L1_LSU1
    EventRow::of(634, 0xd0a8, 0x0f, false, 607), // PM_LSU0_DC_PREF_STREAM_ALLOC
    EventRow::of(635, 0xd0b4, 0x0f, false, 608), // PM_LSU0_DC_PREF_STREAM_CONFIRM
    EventRow::of(636, 0xd0bc, 0x0f, false, 609), // PM_LSU0_DC_PREF_STREAM_CONFIRM_STRIDE
    EventRow::of(638, 0xc0b8, 0x0f, false, 610), // PM_LSU0_FLUSH_LRQ
    EventRow::of(639, 0xc0bc, 0x0f, false, 611), // PM_LSU0_FLUSH_SRQ
    EventRow::of(640, 0xc0b0, 0x0f, false, 612), // PM_LSU0_FLUSH_ULD
    EventRow::of(641, 0xc0b4, 0x0f, false, 613), // PM_LSU0_FLUSH_UST
    EventRow::of(642, 0xd0b8, 0x0f, false, 614), // PM_LSU0_L1_PREF
    EventRow::of(643, 0xc084, 0x0f, false, 615), // PM_LSU0_LDF
    EventRow::of(644, 0xc088, 0x0f, false, 616), // PM_LSU0_LDX
    EventRow::of(645, 0xd098, 0x0f, false, 617), // PM_LSU0_LMQ_LHR_MERGE
    EventRow::of(646, 0xc08c, 0x0f, false, 618), // PM_LSU0_NCLD
    EventRow::of(654, 0xc0ac, 0x0f, false, 619), // PM_LSU0_REJECT_LHS
    EventRow::of(655, 0xc0a4, 0x0f, false, 620), // PM_LSU0_REJECT_LMQ_FULL
    EventRow::of(664, 0xc0a0, 0x0f, false, 621), // PM_LSU0_SRQ_STFWD
    EventRow::of(667, 0xd0aa, 0x0f, false, 622), // PM_LSU1_DC_PREF_STREAM_ALLOC
    EventRow::of(668, 0xd0b6, 0x0f, false, 623), // PM_LSU1_DC_PREF_STREAM_CONFIRM
    EventRow::of(669, 0xd0be, 0x0f, false, 624), // PM_LSU1_DC_PREF_STREAM_CONFIRM_STRIDE
    EventRow::of(671, 0xc0ba, 0x0f, false, 625), // PM_LSU1_FLUSH_LRQ
    EventRow::of(672, 0xc0be, 0x0f, false, 626), // PM_LSU1_FLUSH_SRQ
    EventRow::of(673, 0xc0b2, 0x0f, false, 627), // PM_LSU1_FLUSH_ULD
    EventRow::of(674, 0xc0b6, 0x0f, false, 628), // PM_LSU1_FLUSH_UST
    EventRow::of(675, 0xd0ba, 0x0f, false, 629), // PM_LSU1_L1_PREF
    EventRow::of(676, 0xc086, 0x0f, false, 630), // PM_LSU1_LDF
    EventRow::of(677, 0xc08a, 0x0f, false, 631), // PM_LSU1_LDX
    EventRow::of(678, 0xd09a, 0x0f, false, 632), // PM_LSU1_LMQ_LHR_MERGE
    EventRow::of(679, 0xc08e, 0x0f, false, 633), // PM_LSU1_NCLD
    EventRow::of(685, 0xc0ae, 0x0f, false, 634), // PM_LSU1_REJECT_LHS
    EventRow::of(686, 0xc0a6, 0x0f, false, 635), // PM_LSU1_REJECT_LMQ_FULL
    EventRow::of(695, 0xc0a2, 0x0f, false, 636), // PM_LSU1_SRQ_STFWD
    EventRow::of(699, 0xd8a8, 0x0f, false, 637), // PM_LSU_DC_PREF_STREAM_ALLOC
    EventRow::of(700, 0xd8b4, 0x0f, false, 640), // PM_LSU_DC_PREF_STREAM_CONFIRM
    EventRow::of(701, 0xd8bc, 0x0f, false, 642), // PM_LSU_DC_PREF_STRIDED_STREAM_CONFIRM
    EventRow::of(702, 0x200f6, 0x06, false, 644), // PM_LSU_DERAT_MISS
    EventRow::of(704, 0x30066, 0x04, false, 648), // PM_LSU_FIN
    EventRow::of(705, 0x208e, 0x0f, false, 650), // PM_LSU_FLUSH
    EventRow::of(708, 0xc8b8, 0x0f, false, 652), // PM_LSU_FLUSH_LRQ
    EventRow::of(710, 0xc8bc, 0x0f, false, 654), // PM_LSU_FLUSH_SRQ
    EventRow::of(712, 0xc8b0, 0x0f, false, 656), // PM_LSU_FLUSH_ULD
    EventRow::of(713, 0xc8b4, 0x0f, false, 658), // PM_LSU_FLUSH_UST
    EventRow::of(714, 0x10066, 0x01, false, 660), // PM_LSU_FX_FIN
    EventRow::of(715, 0xc884, 0x0f, false, 661), // PM_LSU_LDF
    EventRow::of(717, 0xc888, 0x0f, false, 663), // PM_LSU_LDX
    EventRow::of(718, 0xd0a4, 0x0f, false, 664), // PM_LSU_LMQ_FULL_CYC
    EventRow::of(720, 0xd0a1, 0x0f, false, 666), // PM_LSU_LMQ_S0_ALLOC
    EventRow::of(721, 0xd0a0, 0x0f, false, 667), // PM_LSU_LMQ_S0_VALID
    EventRow::of(722, 0x3001c, 0x04, false, 669), // PM_LSU_LMQ_SRQ_EMPTY_ALL_CYC
    EventRow::of(726, 0x2003e, 0x02, false, 670), // PM_LSU_LMQ_SRQ_EMPTY_CYC
    EventRow::of(728, 0xd09f, 0x0f, false, 671), // PM_LSU_LRQ_S0_ALLOC
    EventRow::of(729, 0xd09e, 0x0f, false, 672), // PM_LSU_LRQ_S0_VALID
    EventRow::of(730, 0xc88c, 0x0f, false, 673), // PM_LSU_NCLD
    EventRow::of(731, 0xc090, 0x0f, false, 674), // PM_LSU_NCST
    EventRow::of(732, 0xc0aa, 0x0f, false, 675), // PM_LSU_PARTIAL_CDF
    EventRow::of(733, 0x10064, 0x01, false, 676), // PM_LSU_REJECT
    EventRow::of(735, 0x20064, 0x02, false, 678), // PM_LSU_REJECT_ERAT_MISS
    EventRow::of(739, 0xc8ac, 0x0f, false, 679), // PM_LSU_REJECT_LHS
    EventRow::of(741, 0xc8a4, 0x0f, false, 681), // PM_LSU_REJECT_LMQ_FULL
    EventRow::of(745, 0xc8a8, 0x0f, false, 682), // PM_LSU_REJECT_SET_MPRED
    EventRow::of(754, 0xc0a8, 0x0f, false, 684), // PM_LSU_SET_MPRED
    EventRow::of(756, 0x40008, 0x08, false, 686), // PM_LSU_SRQ_EMPTY_CYC
    EventRow::of(757, 0x1001a, 0x01, false, 688), // PM_LSU_SRQ_FULL_CYC
    EventRow::of(758, 0xd09d, 0x0f, false, 689), // PM_LSU_SRQ_S0_ALLOC
    EventRow::of(759, 0xd09c, 0x0f, false, 690), // PM_LSU_SRQ_S0_VALID
    EventRow::of(760, 0xc8a0, 0x0f, false, 692), // PM_LSU_SRQ_STFWD
    EventRow::of(761, 0xd097, 0x0f, false, 693), // PM_LSU_SRQ_SYNC_COUNT
    EventRow::of(762, 0xd096, 0x0f, false, 694), // PM_LSU_SRQ_SYNC_CYC
    EventRow::of(764, 0xd0a6, 0x0f, false, 695), // PM_LSU_TWO_TABLEWALK_CYC
    EventRow::of(765, 0xd094, 0x0f, false, 696), // PM_LWSYNC
    EventRow::of(766, 0x209a, 0x0f, false, 698), // PM_LWSYNC_HELD
    EventRow::of(798, 0x2003a, 0x02, true, 699), // PM_MRK_BRU_FIN
    EventRow::of(799, 0x30036, 0x04, true, 700), // PM_MRK_BR_MPRED
    EventRow::of(800, 0x10036, 0x01, true, 701), // PM_MRK_BR_TAKEN
    EventRow::of(802, 0x3d04c, 0x0c, true, 702), // PM_MRK_DATA_FROM_DL2L3_MOD
    EventRow::of(803, 0x3d044, 0x04, true, 703), // PM_MRK_DATA_FROM_DL2L3_SHR
    EventRow::of(804, 0x2002a, 0x02, true, 704), // PM_MRK_DATA_FROM_DL2L3_SHR_CYC
    EventRow::of(805, 0x1d04a, 0x03, true, 705), // PM_MRK_DATA_FROM_DMEM
    EventRow::of(806, 0x2002e, 0x02, true, 706), // PM_MRK_DATA_FROM_DMEM_CYC
    EventRow::of(807, 0x4002a, 0x08, true, 707), // PM_MRK_DATA_FROM_DRL2L3_MOD_CYC
    EventRow::of(808, 0x1d040, 0x01, true, 708), // PM_MRK_DATA_FROM_L2
    EventRow::of(810, 0x3d046, 0x04, true, 710), // PM_MRK_DATA_FROM_L21_MOD
    EventRow::of(811, 0x40024, 0x08, true, 711), // PM_MRK_DATA_FROM_L21_MOD_CYC
    EventRow::of(812, 0x3d04e, 0x0c, true, 712), // PM_MRK_DATA_FROM_L21_SHR
    EventRow::of(813, 0x20024, 0x02, true, 713), // PM_MRK_DATA_FROM_L21_SHR_CYC
    EventRow::of(822, 0x4d048, 0x08, true, 714), // PM_MRK_DATA_FROM_L2MISS
    EventRow::of(823, 0x20020, 0x02, true, 715), // PM_MRK_DATA_FROM_L2_CYC
    EventRow::of(824, 0x1d048, 0x03, true, 716), // PM_MRK_DATA_FROM_L3
    EventRow::of(825, 0x1d044, 0x01, true, 717), // PM_MRK_DATA_FROM_L31_MOD
    EventRow::of(826, 0x40026, 0x08, true, 719), // PM_MRK_DATA_FROM_L31_MOD_CYC
    EventRow::of(827, 0x1d04e, 0x03, true, 720), // PM_MRK_DATA_FROM_L31_SHR
    EventRow::of(828, 0x20026, 0x02, true, 721), // PM_MRK_DATA_FROM_L31_SHR_CYC
    EventRow::of(838, 0x2d048, 0x02, true, 722), // PM_MRK_DATA_FROM_L3MISS
    EventRow::of(839, 0x40020, 0x08, true, 723), // PM_MRK_DATA_FROM_L3_CYC
    EventRow::of(840, 0x3d04a, 0x0c, true, 724), // PM_MRK_DATA_FROM_LMEM
    EventRow::of(841, 0x2002c, 0x02, true, 725), // PM_MRK_DATA_FROM_LMEM_CYC
    EventRow::of(844, 0x1d042, 0x01, true, 726), // PM_MRK_DATA_FROM_RL2L3_MOD
    EventRow::of(845, 0x40028, 0x08, true, 728), // PM_MRK_DATA_FROM_RL2L3_MOD_CYC
    EventRow::of(846, 0x1d04c, 0x03, true, 729), // PM_MRK_DATA_FROM_RL2L3_SHR
    EventRow::of(847, 0x20028, 0x02, true, 730), // PM_MRK_DATA_FROM_RL2L3_SHR_CYC
    EventRow::of(848, 0x3d042, 0x04, true, 731), // PM_MRK_DATA_FROM_RMEM
    EventRow::of(849, 0x4002c, 0x08, true, 733), // PM_MRK_DATA_FROM_RMEM_CYC
    EventRow::of(850, 0x4d05c, 0x08, true, 734), // PM_MRK_DERAT_MISS_16G
    EventRow::of(851, 0x3d05c, 0x04, true, 735), // PM_MRK_DERAT_MISS_16M
    EventRow::of(852, 0x1d05c, 0x01, true, 737), // PM_MRK_DERAT_MISS_4K
    EventRow::of(853, 0x2d05c, 0x02, true, 738), // PM_MRK_DERAT_MISS_64K
    EventRow::of(858, 0x20032, 0x02, true, 740), // PM_MRK_DFU_FIN
    EventRow::of(861, 0x1d05e, 0x01, true, 741), // PM_MRK_DTLB_MISS_16G
    EventRow::of(862, 0x4d05e, 0x08, true, 742), // PM_MRK_DTLB_MISS_16M
    EventRow::of(863, 0x2d05a, 0x02, true, 743), // PM_MRK_DTLB_MISS_4K
    EventRow::of(864, 0x3d05e, 0x04, true, 745), // PM_MRK_DTLB_MISS_64K
    EventRow::of(870, 0x1003c, 0x01, true, 747), // PM_MRK_FIN_STALL_CYC
    EventRow::of(871, 0x1003d, 0x01, true, 748), // PM_MRK_FIN_STALL_CYC_COUNT
    EventRow::of(875, 0x20038, 0x02, true, 749), // PM_MRK_FXU_FIN
    EventRow::of(877, 0x40030, 0x08, true, 750), // PM_MRK_GRP_CMPL
    EventRow::of(879, 0x40038, 0x08, true, 751), // PM_MRK_GRP_IC_MISS
    EventRow::of(882, 0x3003a, 0x04, true, 752), // PM_MRK_IFU_FIN
    EventRow::of(884, 0x20030, 0x02, true, 754), // PM_MRK_INST_DISP
    EventRow::of(885, 0x30030, 0x04, true, 755), // PM_MRK_INST_FIN
    EventRow::of(886, 0x10032, 0x01, true, 756), // PM_MRK_INST_ISSUED
    EventRow::of(887, 0x40034, 0x08, true, 757), // PM_MRK_INST_TIMEO
    EventRow::of(889, 0x1003e, 0x01, true, 758), // PM_MRK_LD_MISS_EXPOSED_CYC
    EventRow::of(890, 0x1003f, 0x01, true, 759), // PM_MRK_LD_MISS_EXPOSED_CYC_COUNT
    EventRow::of(891, 0x20036, 0x02, true, 760), // PM_MRK_LD_MISS_L1
    EventRow::of(892, 0x4003e, 0x08, true, 761), // PM_MRK_LD_MISS_L1_CYC
    EventRow::of(912, 0x3d05a, 0x04, true, 762), // PM_MRK_LSU_DERAT_MISS
    EventRow::of(913, 0x40032, 0x08, true, 763), // PM_MRK_LSU_FIN
    EventRow::of(914, 0xd08c, 0x0f, true, 766), // PM_MRK_LSU_FLUSH
    EventRow::of(915, 0xd088, 0x0f, true, 767), // PM_MRK_LSU_FLUSH_LRQ
    EventRow::of(916, 0xd08a, 0x0f, true, 768), // PM_MRK_LSU_FLUSH_SRQ
    EventRow::of(917, 0xd084, 0x0f, true, 769), // PM_MRK_LSU_FLUSH_ULD
    EventRow::of(918, 0xd086, 0x0f, true, 770), // PM_MRK_LSU_FLUSH_UST
    EventRow::of(919, 0xd080, 0x0f, true, 771), // PM_MRK_LSU_PARTIAL_CDF
    EventRow::of(920, 0x40064, 0x08, true, 772), // PM_MRK_LSU_REJECT
    EventRow::of(921, 0x30064, 0x04, true, 774), // PM_MRK_LSU_REJECT_ERAT_MISS
    EventRow::of(922, 0xd082, 0x0f, true, 775), // PM_MRK_LSU_REJECT_LHS
    EventRow::of(926, 0x4d054, 0x08, true, 777), // PM_MRK_PTEG_FROM_DL2L3_MOD
    EventRow::of(928, 0x2d052, 0x02, true, 778), // PM_MRK_PTEG_FROM_DMEM
    EventRow::of(929, 0x1d050, 0x01, true, 779), // PM_MRK_PTEG_FROM_L2
    EventRow::of(931, 0x3d056, 0x04, true, 780), // PM_MRK_PTEG_FROM_L21_MOD
    EventRow::of(932, 0x4d056, 0x08, true, 782), // PM_MRK_PTEG_FROM_L21_SHR
    EventRow::of(935, 0x4d058, 0x08, true, 783), // PM_MRK_PTEG_FROM_L2MISS
    EventRow::of(936, 0x2d050, 0x02, true, 784), // PM_MRK_PTEG_FROM_L3
    EventRow::of(937, 0x1d054, 0x01, true, 785), // PM_MRK_PTEG_FROM_L31_MOD
    EventRow::of(938, 0x2d056, 0x02, true, 786), // PM_MRK_PTEG_FROM_L31_SHR
    EventRow::of(941, 0x2d058, 0x02, true, 787), // PM_MRK_PTEG_FROM_L3MISS
    EventRow::of(942, 0x4d052, 0x08, true, 788), // PM_MRK_PTEG_FROM_LMEM
    EventRow::of(944, 0x1d052, 0x01, true, 789), // PM_MRK_PTEG_FROM_RL2L3_MOD
    EventRow::of(945, 0x2d054, 0x06, true, 790), // PM_MRK_PTEG_FROM_RL2L3_SHR
    EventRow::of(946, 0x3d052, 0x04, true, 791), // PM_MRK_PTEG_FROM_RMEM
    EventRow::of(947, 0x3003e, 0x04, true, 792), // PM_MRK_STALL_CMPLU_CYC
    EventRow::of(948, 0x3003f, 0x04, true, 793), // PM_MRK_STALL_CMPLU_CYC_COUNT
    EventRow::of(949, 0xd08e, 0x0f, true, 795), // PM_MRK_STCX_FAIL
    EventRow::of(950, 0x10034, 0x01, true, 796), // PM_MRK_ST_CMPL
    EventRow::of(951, 0x30034, 0x04, true, 797), // PM_MRK_ST_CMPL_INT
    EventRow::of(954, 0x20034, 0x02, true, 798), // PM_MRK_ST_NEST
    EventRow::of(963, 0x30032, 0x04, true, 799), // PM_MRK_VSU_FIN
    EventRow::of(964, 0x81, 0x0f, false, 800), // PM_NEST_1
    EventRow::of(965, 0x83, 0x0f, false, 801), // PM_NEST_2
    EventRow::of(966, 0x85, 0x0f, false, 802), // PM_NEST_3
    EventRow::of(967, 0x87, 0x0f, false, 803), // PM_NEST_4
    EventRow::of(968, 0x89, 0x0f, false, 804), // PM_NEST_5
    EventRow::of(969, 0x8b, 0x0f, false, 805), // PM_NEST_6
    EventRow::of(970, 0x8d, 0x0f, false, 806), // PM_NEST_7
    EventRow::of(971, 0x8f, 0x0f, false, 807), // PM_NEST_8
    EventRow::of(975, 0x20010, 0x02, false, 808), // PM_PMC1_OVERFLOW
    EventRow::of(976, 0x30010, 0x04, false, 810), // PM_PMC2_OVERFLOW
    EventRow::of(977, 0x30020, 0x04, false, 811), // PM_PMC2_REWIND
    EventRow::of(978, 0x10022, 0x01, false, 812), // PM_PMC2_SAVED
    EventRow::of(979, 0x40010, 0x08, false, 813), // PM_PMC3_OVERFLOW
    EventRow::of(980, 0x10010, 0x01, false, 815), // PM_PMC4_OVERFLOW
    EventRow::of(981, 0x10020, 0x01, false, 816), // PM_PMC4_REWIND
    EventRow::of(982, 0x30022, 0x04, false, 817), // PM_PMC4_SAVED
    EventRow::of(983, 0x10024, 0x01, false, 818), // PM_PMC5_OVERFLOW
    EventRow::of(984, 0x30024, 0x04, false, 819), // PM_PMC6_OVERFLOW
    EventRow::of(987, 0x1006e, 0x01, false, 820), // PM_POWER_EVENT1
    EventRow::of(988, 0x2006e, 0x02, false, 823), // PM_POWER_EVENT2
    EventRow::of(989, 0x3006e, 0x04, false, 824), // PM_POWER_EVENT3
    EventRow::of(990, 0x4006e, 0x08, false, 825), // PM_POWER_EVENT4
    EventRow::of(991, 0x4c054, 0x08, false, 826), // PM_PTEG_FROM_DL2L3_MOD
    EventRow::of(993, 0x2c052, 0x02, false, 828), // PM_PTEG_FROM_DMEM
    EventRow::of(994, 0x1c050, 0x01, false, 830), // PM_PTEG_FROM_L2
    EventRow::of(996, 0x3c056, 0x04, false, 833), // PM_PTEG_FROM_L21_MOD
    EventRow::of(997, 0x4c056, 0x08, false, 834), // PM_PTEG_FROM_L21_SHR
    EventRow::of(1002, 0x4c058, 0x08, false, 835), // PM_PTEG_FROM_L2MISS
    EventRow::of(1003, 0x2c050, 0x02, false, 837), // PM_PTEG_FROM_L3
    EventRow::of(1004, 0x1c054, 0x01, false, 840), // PM_PTEG_FROM_L31_MOD
    EventRow::of(1005, 0x2c056, 0x02, false, 841), // PM_PTEG_FROM_L31_SHR
    EventRow::of(1010, 0x2c058, 0x02, false, 842), // PM_PTEG_FROM_L3MISS
    EventRow::of(1011, 0x4c052, 0x08, false, 845), // PM_PTEG_FROM_LMEM
    EventRow::of(1013, 0x1c052, 0x01, false, 848), // PM_PTEG_FROM_RL2L3_MOD
    EventRow::of(1014, 0x2c054, 0x06, false, 850), // PM_PTEG_FROM_RL2L3_SHR
    EventRow::of(1015, 0x3c052, 0x04, false, 852), // PM_PTEG_FROM_RMEM
    EventRow::of(1019, 0x200f4, 0x22, false, 855), // PM_RUN_CYC
    EventRow::of(1020, 0x400fa, 0x18, false, 1107), // PM_RUN_INST_CMPL
    EventRow::of(1021, 0x400f4, 0x08, false, 1359), // PM_RUN_PURR
    EventRow::of(1022, 0x10008, 0x01, false, 1361), // PM_RUN_SPURR
    EventRow::of(1023, 0x28a4, 0x0f, false, 1362), // PM_SEG_EXCEPTION
    EventRow::of(1024, 0x5082, 0x0f, false, 1363), // PM_SHL_CREATED
    EventRow::of(1025, 0x5080, 0x0f, false, 1364), // PM_SHL_DEALLOCATED
    EventRow::of(1026, 0x5086, 0x0f, false, 1365), // PM_SHL_MATCH
    EventRow::of(1027, 0x5084, 0x0f, false, 1366), // PM_SHL_MERGED
    EventRow::of(1028, 0xd890, 0x0f, false, 1367), // PM_SLB_MISS
    EventRow::of(1038, 0xd0b2, 0x0f, false, 1368), // PM_SNOOP_TLBIE
    EventRow::of(1044, 0xc098, 0x0f, false, 1369), // PM_STCX_CMPL
    EventRow::of(1045, 0xc09a, 0x0f, false, 1371), // PM_STCX_FAIL
    EventRow::of(1048, 0x200f0, 0x02, false, 1373), // PM_ST_FIN
    EventRow::of(1050, 0x300f0, 0x04, false, 1378), // PM_ST_MISS_L1
    EventRow::of(1056, 0x0, 0x0f, false, 1381), // PM_SUSPENDED
    EventRow::of(1059, 0x10026, 0x01, false, 1383), // PM_TABLEWALK_CYC
    EventRow::of(1060, 0x300f8, 0x04, false, 1384), // PM_TB_BIT_TRANS
    EventRow::of(1061, 0x40006, 0x08, false, 1387), // PM_THERMAL_MAX
    EventRow::of(1062, 0x10016, 0x01, false, 1388), // PM_THERMAL_WARN
    EventRow::of(1063, 0x2000c, 0x02, false, 1389), // PM_THRD_ALL_RUN_CYC
    EventRow::of(1066, 0x300f4, 0x04, false, 1390), // PM_THRD_CONC_RUN_INST
    EventRow::of(1067, 0x10012, 0x01, false, 1392), // PM_THRD_GRP_CMPL_BOTH_CYC
    EventRow::of(1073, 0x40b0, 0x0f, false, 1393), // PM_THRD_PRIO_0_1_CYC
    EventRow::of(1076, 0x40b2, 0x0f, false, 1395), // PM_THRD_PRIO_2_3_CYC
    EventRow::of(1079, 0x40b4, 0x0f, false, 1396), // PM_THRD_PRIO_4_5_CYC
    EventRow::of(1082, 0x40b6, 0x0f, false, 1397), // PM_THRD_PRIO_6_7_CYC
    EventRow::of(1099, 0x10038, 0x01, true, 1398), // PM_THRESH_TIMEO
    EventRow::of(1101, 0x20066, 0x02, false, 1399), // PM_TLB_MISS
    EventRow::of(1116, 0xb0a0, 0x0f, false, 1400), // PM_VMX_RESULT_SAT_1
    EventRow::of(1119, 0xa0a4, 0x0f, false, 1401), // PM_VSU0_16FLOP
    EventRow::of(1120, 0xa080, 0x0f, false, 1402), // PM_VSU0_1FLOP
    EventRow::of(1121, 0xa098, 0x0f, false, 1403), // PM_VSU0_2FLOP
    EventRow::of(1122, 0xa08c, 0x0f, false, 1404), // PM_VSU0_2FLOP_DOUBLE
    EventRow::of(1123, 0xa09c, 0x0f, false, 1405), // PM_VSU0_4FLOP
    EventRow::of(1124, 0xa0a0, 0x0f, false, 1406), // PM_VSU0_8FLOP
    EventRow::of(1125, 0xb096, 0x0f, false, 1407), // PM_VSU0_COMPLEX_ISSUED
    EventRow::of(1126, 0xa0ac, 0x0f, false, 1408), // PM_VSU0_DENORM
    EventRow::of(1127, 0xa0b0, 0x0f, false, 1409), // PM_VSU0_FCONV
    EventRow::of(1128, 0xa0b8, 0x0f, false, 1410), // PM_VSU0_FEST
    EventRow::of(1129, 0xa0bc, 0x0f, false, 1411), // PM_VSU0_FIN
    EventRow::of(1130, 0xa084, 0x0f, false, 1412), // PM_VSU0_FMA
    EventRow::of(1131, 0xa090, 0x0f, false, 1413), // PM_VSU0_FMA_DOUBLE
    EventRow::of(1132, 0xb09c, 0x0f, false, 1414), // PM_VSU0_FPSCR
    EventRow::of(1133, 0xa0b4, 0x0f, false, 1415), // PM_VSU0_FRSP
    EventRow::of(1134, 0xa088, 0x0f, false, 1416), // PM_VSU0_FSQRT_FDIV
    EventRow::of(1135, 0xa094, 0x0f, false, 1417), // PM_VSU0_FSQRT_FDIV_DOUBLE
    EventRow::of(1136, 0xb088, 0x0f, false, 1418), // PM_VSU0_SCAL_DOUBLE_ISSUED
    EventRow::of(1137, 0xb084, 0x0f, false, 1419), // PM_VSU0_SCAL_SINGLE_ISSUED
    EventRow::of(1138, 0xb094, 0x0f, false, 1420), // PM_VSU0_SIMPLE_ISSUED
    EventRow::of(1139, 0xa0a8, 0x0f, false, 1421), // PM_VSU0_SINGLE
    EventRow::of(1140, 0xb08c, 0x0f, false, 1422), // PM_VSU0_STF
    EventRow::of(1141, 0xb090, 0x0f, false, 1423), // PM_VSU0_VECTOR_SP_ISSUED
    EventRow::of(1142, 0xb080, 0x0f, false, 1424), // PM_VSU0_VECT_DOUBLE_ISSUED
    EventRow::of(1143, 0xa082, 0x0f, false, 1425), // PM_VSU1_1FLOP
    EventRow::of(1144, 0xa09a, 0x0f, false, 1426), // PM_VSU1_2FLOP
    EventRow::of(1145, 0xa08e, 0x0f, false, 1427), // PM_VSU1_2FLOP_DOUBLE
    EventRow::of(1146, 0xa09e, 0x0f, false, 1428), // PM_VSU1_4FLOP
    EventRow::of(1147, 0xa0a2, 0x0f, false, 1429), // PM_VSU1_8FLOP
    EventRow::of(1148, 0xb098, 0x0f, false, 1430), // PM_VSU1_DD_ISSUED
    EventRow::of(1149, 0xa0ae, 0x0f, false, 1431), // PM_VSU1_DENORM
    EventRow::of(1150, 0xb09a, 0x0f, false, 1432), // PM_VSU1_DQ_ISSUED
    EventRow::of(1151, 0xa0b2, 0x0f, false, 1433), // PM_VSU1_FCONV
    EventRow::of(1152, 0xa0ba, 0x0f, false, 1434), // PM_VSU1_FEST
    EventRow::of(1153, 0xa0be, 0x0f, false, 1435), // PM_VSU1_FIN
    EventRow::of(1154, 0xa086, 0x0f, false, 1436), // PM_VSU1_FMA
    EventRow::of(1155, 0xa092, 0x0f, false, 1437), // PM_VSU1_FMA_DOUBLE
    EventRow::of(1156, 0xa0b6, 0x0f, false, 1438), // PM_VSU1_FRSP
    EventRow::of(1157, 0xa08a, 0x0f, false, 1439), // PM_VSU1_FSQRT_FDIV
    EventRow::of(1158, 0xa096, 0x0f, false, 1440), // PM_VSU1_FSQRT_FDIV_DOUBLE
    EventRow::of(1159, 0xb092, 0x0f, false, 1441), // PM_VSU1_PERMUTE_ISSUED
    EventRow::of(1160, 0xb08a, 0x0f, false, 1442), // PM_VSU1_SCAL_DOUBLE_ISSUED
    EventRow::of(1161, 0xb086, 0x0f, false, 1443), // PM_VSU1_SCAL_SINGLE_ISSUED
    EventRow::of(1162, 0xa0aa, 0x0f, false, 1444), // PM_VSU1_SINGLE
    EventRow::of(1163, 0xb09e, 0x0f, false, 1445), // PM_VSU1_SQ
    EventRow::of(1164, 0xb08e, 0x0f, false, 1446), // PM_VSU1_STF
    EventRow::of(1165, 0xb082, 0x0f, false, 1447), // PM_VSU1_VECT_DOUBLE_ISSUED
    EventRow::of(1166, 0xa880, 0x0f, false, 1448), // PM_VSU_1FLOP
    EventRow::of(1167, 0xa898, 0x0f, false, 1453), // PM_VSU_2FLOP
    EventRow::of(1168, 0xa88c, 0x0f, false, 1455), // PM_VSU_2FLOP_DOUBLE
    EventRow::of(1169, 0xa89c, 0x0f, false, 1456), // PM_VSU_4FLOP
    EventRow::of(1170, 0xa8a0, 0x0f, false, 1458), // PM_VSU_8FLOP
    EventRow::of(1171, 0xa8ac, 0x0f, false, 1460), // PM_VSU_DENORM
    EventRow::of(1172, 0xa8b0, 0x0f, false, 1461), // PM_VSU_FCONV
    EventRow::of(1173, 0xa8b8, 0x0f, false, 1463), // PM_VSU_FEST
    EventRow::of(1174, 0xa8bc, 0x0f, false, 1465), // PM_VSU_FIN
    EventRow::of(1175, 0xa884, 0x0f, false, 1470), // PM_VSU_FMA
    EventRow::of(1176, 0xa890, 0x0f, false, 1473), // PM_VSU_FMA_DOUBLE
    EventRow::of(1177, 0xa8b4, 0x0f, false, 1474), // PM_VSU_FRSP
    EventRow::of(1178, 0xa888, 0x0f, false, 1476), // PM_VSU_FSQRT_FDIV
    EventRow::of(1179, 0xa894, 0x0f, false, 1478), // PM_VSU_FSQRT_FDIV_DOUBLE
    EventRow::of(1180, 0xb888, 0x0f, false, 1479), // PM_VSU_SCALAR_DOUBLE_ISSUED
    EventRow::of(1181, 0xb884, 0x0f, false, 1480), // PM_VSU_SCALAR_SINGLE_ISSUED
    EventRow::of(1182, 0xb894, 0x0f, false, 1481), // PM_VSU_SIMPLE_ISSUED
    EventRow::of(1183, 0xa8a8, 0x0f, false, 1482), // PM_VSU_SINGLE
    EventRow::of(1184, 0xb88c, 0x0f, false, 1483), // PM_VSU_STF
    EventRow::of(1185, 0xb880, 0x0f, false, 1486), // PM_VSU_VECTOR_DOUBLE_ISSUED
    EventRow::of(1186, 0xb890, 0x0f, false, 1487), // PM_VSU_VECTOR_SINGLE_ISSUED
];

#[rustfmt::skip]
pub static MEMBERS: [Member; 1488] = [
    [76, 0x01], [77, 0x01], [156, 0x01], [206, 0x01], // PM_1PLUS_PPC_CMPL
    [60, 0x08], [72, 0x08], [76, 0x08], [77, 0x08], [156, 0x08], [206, 0x08], // PM_1PLUS_PPC_DISP
    [204, 0x01], // PM_ANY_THRD_RUN_CYC
    [185, 0x01], // PM_BC+8_CONV
    [185, 0x02], // PM_BC+8_RSLV_TAKEN
    [3, 0x01], [139, 0x01], // PM_BRU_FIN
    [3, 0x08], [158, 0x08], [161, 0x08], [162, 0x08], [166, 0x08], [213, 0x08], // PM_BR_MPRED
    [1, 0x04], [4, 0x08], [9, 0x01], [158, 0x04], // PM_BR_MPRED_CCACHE
    [4, 0x01], [7, 0x01], // PM_BR_MPRED_CR
    [5, 0x02], [158, 0x02], // PM_BR_MPRED_CR_TA
    [161, 0x01], // PM_BR_MPRED_LSTACK
    [1, 0x08], [4, 0x04], [8, 0x01], // PM_BR_MPRED_TA
    [2, 0x01], [3, 0x04], [5, 0x04], // PM_BR_PRED
    [1, 0x01], [2, 0x04], [6, 0x01], [7, 0x04], [8, 0x04], [9, 0x04], // PM_BR_PRED_CCACHE
    [2, 0x02], [5, 0x08], [6, 0x04], [7, 0x02], [8, 0x02], [9, 0x02], // PM_BR_PRED_CR
    [5, 0x01], // PM_BR_PRED_CR_TA
    [1, 0x02], [2, 0x08], [6, 0x02], [7, 0x08], [8, 0x08], [9, 0x08], // PM_BR_PRED_LSTACK
    [6, 0x08], // PM_BR_PRED_TA
    [3, 0x02], // PM_BR_TAKEN
    [4, 0x02], // PM_BR_UNCOND
    [184, 0x01], // PM_BTAC_HIT
    [11, 0x01], [184, 0x02], // PM_BTAC_MISS
    [85, 0x08], // PM_CMPLU_STALL
    [81, 0x02], // PM_CMPLU_STALL_DCACHE_MISS
    [86, 0x02], // PM_CMPLU_STALL_DFU
    [82, 0x08], // PM_CMPLU_STALL_DIV
    [85, 0x01], // PM_CMPLU_STALL_END_GCT_NOSLOT
    [81, 0x08], // PM_CMPLU_STALL_ERAT_MISS
    [82, 0x02], // PM_CMPLU_STALL_FXU
    [83, 0x02], // PM_CMPLU_STALL_LSU
    [83, 0x08], // PM_CMPLU_STALL_REJECT
    [84, 0x08], // PM_CMPLU_STALL_SCALAR
    [84, 0x02], // PM_CMPLU_STALL_SCALAR_LONG
    [86, 0x01], // PM_CMPLU_STALL_THRD
    [85, 0x02], // PM_CMPLU_STALL_VECTOR
    [0, 0x01], [16, 0x01], [17, 0x01], [29, 0x08], [37, 0x02], [48, 0x01], [49, 0x04], [51, 0x02], // PM_CYC
    [53, 0x08], [54, 0x02], [55, 0x02], [56, 0x08], [61, 0x02], [65, 0x04], [68, 0x08], [70, 0x08], // PM_CYC
    [71, 0x08], [77, 0x02], [80, 0x08], [112, 0x08], [114, 0x01], [152, 0x04], [153, 0x04], [155, 0x08], // PM_CYC
    [157, 0x04], [160, 0x04], [164, 0x02], [167, 0x03], [168, 0x02], [169, 0x02], [170, 0x02], [171, 0x01], // PM_CYC
    [172, 0x08], [176, 0x01], [177, 0x01], [179, 0x04], [180, 0x01], [181, 0x01], [182, 0x08], [185, 0x04], // PM_CYC
    [188, 0x02], [189, 0x02], [190, 0x02], [191, 0x02], [192, 0x04], [194, 0x04], [195, 0x01], [196, 0x04], // PM_CYC
    [203, 0x01], [204, 0x04], [205, 0x04], [211, 0x08], [213, 0x04], [226, 0x08], [227, 0x02], [248, 0x03], // PM_CYC
    [91, 0x0c], [94, 0x0c], [97, 0x08], [100, 0x08], // PM_DATA_FROM_DL2L3_MOD
    [92, 0x04], [97, 0x04], [100, 0x04], // PM_DATA_FROM_DL2L3_SHR
    [90, 0x01], [92, 0x02], [99, 0x02], [101, 0x01], [102, 0x01], // PM_DATA_FROM_DMEM
    [60, 0x01], [81, 0x01], [88, 0x01], [96, 0x01], [98, 0x01], // PM_DATA_FROM_L2
    [90, 0x04], // PM_DATA_FROM_L21_MOD
    [92, 0x08], [93, 0x04], // PM_DATA_FROM_L21_SHR
    [15, 0x02], [89, 0x08], [90, 0x08], [93, 0x08], [96, 0x02], [98, 0x02], [208, 0x02], // PM_DATA_FROM_L2MISS
    [61, 0x01], [88, 0x02], [89, 0x01], [95, 0x02], // PM_DATA_FROM_L3
    [91, 0x01], // PM_DATA_FROM_L31_MOD
    [89, 0x02], [92, 0x01], // PM_DATA_FROM_L31_SHR
    [90, 0x02], [94, 0x02], [95, 0x04], [98, 0x04], // PM_DATA_FROM_L3MISS
    [88, 0x08], [89, 0x04], [95, 0x08], [99, 0x08], [101, 0x08], [102, 0x08], // PM_DATA_FROM_LMEM
    [62, 0x01], [93, 0x01], [97, 0x01], [99, 0x01], // PM_DATA_FROM_RL2L3_MOD
    [62, 0x02], [91, 0x02], [93, 0x02], [94, 0x01], [97, 0x02], // PM_DATA_FROM_RL2L3_SHR
    [88, 0x04], [99, 0x04], [101, 0x04], // PM_DATA_FROM_RMEM
    [83, 0x04], // PM_DATA_TABLEWALK_CYC
    [178, 0x01], // PM_DC_PREF_DST
    [13, 0x08], [14, 0x08], // PM_DERAT_MISS_16G
    [13, 0x04], [14, 0x04], // PM_DERAT_MISS_16M
    [13, 0x01], [100, 0x01], // PM_DERAT_MISS_4K
    [13, 0x02], [14, 0x02], // PM_DERAT_MISS_64K
    [194, 0x01], // PM_DISP_CLB_HELD
    [74, 0x01], // PM_DISP_CLB_HELD_BAL
    [74, 0x02], // PM_DISP_CLB_HELD_RES
    [194, 0x02], // PM_DISP_CLB_HELD_SB
    [74, 0x08], // PM_DISP_CLB_HELD_SYNC
    [74, 0x04], [201, 0x02], // PM_DISP_CLB_HELD_TLBIE
    [72, 0x01], // PM_DISP_HELD
    [33, 0x04], [72, 0x04], [73, 0x04], // PM_DISP_HELD_THERMAL
    [195, 0x04], // PM_DISP_WT
    [32, 0x02], [33, 0x02], [72, 0x02], [73, 0x02], [195, 0x02], // PM_DPU_HELD_POWER
    [171, 0x08], // PM_DSEG
    [10, 0x02], [15, 0x01], [18, 0x01], [19, 0x02], // PM_DSLB_MISS
    [11, 0x04], [166, 0x04], [203, 0x04], // PM_DTLB_MISS
    [12, 0x01], // PM_DTLB_MISS_16G
    [12, 0x08], // PM_DTLB_MISS_16M
    [12, 0x02], // PM_DTLB_MISS_4K
    [12, 0x04], // PM_DTLB_MISS_64K
    [155, 0x01], // PM_EE_OFF_EXT_INT
    [155, 0x02], [161, 0x02], [211, 0x02], // PM_EXT_INT
    [84, 0x01], [142, 0x01], [164, 0x01], [205, 0x01], // PM_FLOP
    [35, 0x08], [37, 0x08], [39, 0x08], [40, 0x08], [41, 0x08], [42, 0x08], [165, 0x08], [212, 0x08], // PM_FLUSH
    [162, 0x01], // PM_FLUSH_BR_MPRED
    [37, 0x04], // PM_FLUSH_COMPLETION
    [36, 0x02], [37, 0x01], // PM_FLUSH_DISP
    [35, 0x04], // PM_FLUSH_DISP_SB
    [35, 0x01], // PM_FLUSH_DISP_SYNC
    [35, 0x02], [201, 0x01], // PM_FLUSH_DISP_TLBIE
    [36, 0x01], [162, 0x02], // PM_FLUSH_PARTIAL
    [32, 0x04], // PM_FREQ_DOWN
    [32, 0x08], [33, 0x08], // PM_FREQ_UP
    [46, 0x04], [48, 0x04], // PM_FXU0_BUSY_FXU1_IDLE
    [47, 0x01], // PM_FXU0_FIN
    [46, 0x08], [48, 0x08], // PM_FXU1_BUSY_FXU0_IDLE
    [47, 0x08], // PM_FXU1_FIN
    [46, 0x02], [48, 0x02], [49, 0x02], // PM_FXU_BUSY
    [46, 0x01], [49, 0x01], [82, 0x01], // PM_FXU_IDLE
    [68, 0x02], // PM_GCT_EMPTY_CYC
    [68, 0x04], // PM_GCT_FULL_CYC
    [87, 0x08], // PM_GCT_NOSLOT_BR_MPRED
    [86, 0x08], [157, 0x08], // PM_GCT_NOSLOT_BR_MPRED_IC_MISS
    [68, 0x01], [87, 0x01], [166, 0x01], [213, 0x01], // PM_GCT_NOSLOT_CYC
    [87, 0x02], [157, 0x02], // PM_GCT_NOSLOT_IC_MISS
    [69, 0x01], // PM_GCT_USAGE_1-2_SLOT
    [69, 0x08], // PM_GCT_UTIL_11+_SLOT
    [69, 0x02], // PM_GCT_UTIL_3-6_SLOT
    [69, 0x04], // PM_GCT_UTIL_7-10_SLOT
    [158, 0x01], // PM_GRP_BR_MPRED_NONSPEC
    [82, 0x04], [164, 0x04], // PM_GRP_CMPL
    [76, 0x04], // PM_GRP_DISP
    [157, 0x01], // PM_GRP_IC_MISS_NONSPEC
    [246, 0x01], // PM_GRP_MRK_CYC
    [156, 0x02], [160, 0x02], // PM_HV_CYC
    [163, 0x08], // PM_IBUF_FULL_CYC
    [59, 0x08], // PM_IC_BANK_CONFLICT
    [43, 0x01], // PM_IC_DEMAND_CYC
    [59, 0x01], // PM_IC_DEMAND_L2_BHT_REDIRECT
    [78, 0x08], // PM_IC_DEMAND_L2_BR_ALL
    [59, 0x02], // PM_IC_DEMAND_L2_BR_REDIRECT
    [59, 0x04], // PM_IC_DEMAND_REQ
    [78, 0x04], [79, 0x08], // PM_IC_PREF_CANCEL_ALL
    [79, 0x02], // PM_IC_PREF_CANCEL_HIT
    [79, 0x04], // PM_IC_PREF_CANCEL_L2
    [79, 0x01], // PM_IC_PREF_CANCEL_PAGE
    [43, 0x02], // PM_IC_PREF_REQ
    [43, 0x08], [159, 0x02], // PM_IC_PREF_WRITE
    [43, 0x04], // PM_IC_RELOAD_SHR
    [78, 0x01], // PM_IC_REQ_ALL
    [78, 0x02], [159, 0x04], // PM_IC_WRITE_ALL
    [10, 0x01], [19, 0x01], [80, 0x01], [193, 0x01], [202, 0x01], [209, 0x01], // PM_IERAT_MISS
    [193, 0x04], // PM_IERAT_WR_64K
    [193, 0x02], // PM_IERAT_XLATE_WR_16M+
    [160, 0x08], [167, 0x08], // PM_IFU_FIN
    [0, 0x08], [14, 0x01], [18, 0x04], [19, 0x08], [29, 0x04], [30, 0x04], [31, 0x01], [47, 0x04], // PM_INST_CMPL
    [49, 0x08], [51, 0x08], [53, 0x04], [54, 0x01], [55, 0x01], [56, 0x04], [61, 0x08], [62, 0x08], // PM_INST_CMPL
    [65, 0x08], [66, 0x08], [67, 0x08], [70, 0x04], [71, 0x04], [77, 0x04], [80, 0x04], [86, 0x04], // PM_INST_CMPL
    [95, 0x01], [100, 0x02], [101, 0x02], [102, 0x02], [112, 0x04], [113, 0x08], [114, 0x02], [115, 0x02], // PM_INST_CMPL
    [121, 0x08], [122, 0x08], [123, 0x08], [124, 0x08], [125, 0x08], [126, 0x08], [128, 0x08], [129, 0x08], // PM_INST_CMPL
    [130, 0x08], [131, 0x08], [132, 0x08], [133, 0x08], [136, 0x08], [137, 0x08], [138, 0x08], [139, 0x04], // PM_INST_CMPL
    [147, 0x08], [148, 0x08], [149, 0x08], [150, 0x08], [151, 0x08], [152, 0x08], [153, 0x08], [154, 0x08], // PM_INST_CMPL
    [159, 0x08], [164, 0x08], [165, 0x01], [167, 0x04], [168, 0x08], [169, 0x08], [170, 0x08], [185, 0x08], // PM_INST_CMPL
    [186, 0x08], [188, 0x01], [189, 0x01], [190, 0x01], [191, 0x01], [192, 0x01], [193, 0x08], [194, 0x08], // PM_INST_CMPL
    [195, 0x08], [199, 0x08], [200, 0x08], [201, 0x08], [207, 0x01], [208, 0x01], [209, 0x04], [211, 0x01], // PM_INST_CMPL
    [214, 0x08], [215, 0x08], [216, 0x04], [217, 0x02], [218, 0x08], [219, 0x08], [220, 0x04], [221, 0x04], // PM_INST_CMPL
    [222, 0x04], [223, 0x01], [224, 0x01], [225, 0x04], [226, 0x04], [227, 0x01], [228, 0x04], [229, 0x08], // PM_INST_CMPL
    [230, 0x08], [231, 0x01], [232, 0x08], [233, 0x01], [234, 0x08], [235, 0x02], [236, 0x01], [237, 0x08], // PM_INST_CMPL
    [238, 0x01], [239, 0x04], [240, 0x04], [241, 0x02], [242, 0x01], [243, 0x01], [244, 0x02], [245, 0x08], // PM_INST_CMPL
    [246, 0x04], [247, 0x02], [248, 0x04], [250, 0x01], [251, 0x01], // PM_INST_CMPL
    [0, 0x04], [60, 0x02], [76, 0x02], [156, 0x04], [186, 0x02], [206, 0x04], [212, 0x02], [213, 0x02], // PM_INST_DISP
    [104, 0x04], [105, 0x08], [109, 0x08], [114, 0x08], // PM_INST_FROM_DL2L3_MOD
    [105, 0x04], [109, 0x04], [114, 0x04], // PM_INST_FROM_DL2L3_SHR
    [104, 0x02], [105, 0x01], [111, 0x02], [115, 0x01], // PM_INST_FROM_DMEM
    [154, 0x02], // PM_INST_FROM_L1
    [103, 0x01], [112, 0x01], // PM_INST_FROM_L2
    [106, 0x04], // PM_INST_FROM_L21_MOD
    [106, 0x08], [107, 0x04], // PM_INST_FROM_L21_SHR
    [103, 0x08], [107, 0x08], [108, 0x08], [110, 0x08], // PM_INST_FROM_L2MISS
    [103, 0x02], [104, 0x01], [112, 0x02], // PM_INST_FROM_L3
    [106, 0x01], // PM_INST_FROM_L31_MOD
    [106, 0x02], [107, 0x01], // PM_INST_FROM_L31_SHR
    [18, 0x02], [105, 0x02], [108, 0x02], [110, 0x02], // PM_INST_FROM_L3MISS
    [103, 0x04], [104, 0x08], [108, 0x04], [110, 0x04], [111, 0x08], [113, 0x04], [115, 0x08], // PM_INST_FROM_LMEM
    [108, 0x01], [111, 0x01], // PM_INST_FROM_PREF
    [109, 0x01], [113, 0x01], // PM_INST_FROM_RL2L3_MOD
    [107, 0x02], [109, 0x02], [110, 0x01], [113, 0x02], // PM_INST_FROM_RL2L3_SHR
    [111, 0x04], [115, 0x04], // PM_INST_FROM_RMEM
    [154, 0x01], [186, 0x01], [212, 0x01], // PM_INST_IMC_MATCH_CMPL
    [154, 0x04], [186, 0x04], // PM_INST_IMC_MATCH_DISP
    [20, 0x08], // PM_INST_PTEG_FROM_DL2L3_MOD
    [25, 0x02], // PM_INST_PTEG_FROM_DMEM
    [21, 0x01], [27, 0x01], // PM_INST_PTEG_FROM_L2
    [25, 0x04], [26, 0x04], // PM_INST_PTEG_FROM_L21_MOD
    [26, 0x08], // PM_INST_PTEG_FROM_L21_SHR
    [27, 0x08], // PM_INST_PTEG_FROM_L2MISS
    [20, 0x02], // PM_INST_PTEG_FROM_L3
    [25, 0x01], [26, 0x01], // PM_INST_PTEG_FROM_L31_MOD
    [26, 0x02], // PM_INST_PTEG_FROM_L31_SHR
    [27, 0x02], // PM_INST_PTEG_FROM_L3MISS
    [25, 0x08], // PM_INST_PTEG_FROM_LMEM
    [23, 0x01], // PM_INST_PTEG_FROM_RL2L3_MOD
    [21, 0x04], // PM_INST_PTEG_FROM_RL2L3_SHR
    [22, 0x04], [27, 0x04], // PM_INST_PTEG_FROM_RMEM
    [169, 0x01], // PM_IOPS_CMPL
    [87, 0x04], [169, 0x04], // PM_IOPS_DISP
    [171, 0x04], // PM_ISEG
    [10, 0x04], [19, 0x04], // PM_ISLB_MISS
    [11, 0x08], [203, 0x08], [209, 0x08], // PM_ITLB_MISS
    [60, 0x04], [61, 0x04], [62, 0x04], [81, 0x04], [96, 0x04], [102, 0x04], [161, 0x04], [208, 0x04], // PM_L1_DCACHE_RELOAD_VALID
    [159, 0x01], // PM_L1_DEMAND_WRITE
    [80, 0x02], [202, 0x02], [209, 0x02], // PM_L1_ICACHE_MISS
    [116, 0x08], [151, 0x01], [163, 0x04], // PM_L1_PREF
    [70, 0x01], // PM_L2_CASTOUT_MOD
    [71, 0x01], // PM_L2_CASTOUT_SHR
    [51, 0x01], // PM_L2_CO_FAIL_BUSY
    [70, 0x02], // PM_L2_DC_INV
    [187, 0x08], [188, 0x08], // PM_L2_DISP_ALL
    [153, 0x01], // PM_L2_GLOB_GUESS_CORRECT
    [153, 0x02], // PM_L2_GLOB_GUESS_WRONG
    [71, 0x02], // PM_L2_IC_INV
    [188, 0x04], // PM_L2_INST
    [187, 0x04], // PM_L2_INST_MISS
    [182, 0x01], // PM_L2_LD
    [187, 0x01], // PM_L2_LDST
    [187, 0x02], // PM_L2_LDST_MISS
    [55, 0x04], // PM_L2_LD_DISP
    [54, 0x04], // PM_L2_LD_HIT
    [53, 0x02], // PM_L2_LD_MISS
    [152, 0x01], // PM_L2_LOC_GUESS_CORRECT
    [152, 0x02], // PM_L2_LOC_GUESS_WRONG
    [191, 0x04], // PM_L2_NODE_PUMP
    [50, 0x08], // PM_L2_RCLD_BUSY_RC_FULL
    [50, 0x01], [52, 0x01], // PM_L2_RCLD_DISP
    [56, 0x01], // PM_L2_RCLD_DISP_FAIL_ADDR
    [50, 0x02], [52, 0x02], // PM_L2_RCLD_DISP_FAIL_OTHER
    [56, 0x02], // PM_L2_RCST_BUSY_RC_FULL
    [50, 0x04], // PM_L2_RCST_DISP
    [52, 0x04], // PM_L2_RCST_DISP_FAIL_ADDR
    [52, 0x08], // PM_L2_RCST_DISP_FAIL_OTHER
    [51, 0x04], // PM_L2_RC_ST_DONE
    [192, 0x08], // PM_L2_SN_M_RD_DONE
    [190, 0x08], // PM_L2_SN_M_WR_DONE
    [190, 0x04], // PM_L2_SN_SX_I_DONE
    [53, 0x01], // PM_L2_ST
    [55, 0x08], // PM_L2_ST_DISP
    [54, 0x08], // PM_L2_ST_HIT
    [182, 0x02], // PM_L2_ST_MISS
    [189, 0x04], // PM_L2_SYS_PUMP
    [172, 0x01], // PM_L3_HIT
    [172, 0x02], // PM_L3_LD_HIT
    [175, 0x02], // PM_L3_LD_MISS
    [175, 0x01], // PM_L3_MISS
    [175, 0x08], // PM_L3_PREF_BUSY
    [172, 0x04], [182, 0x04], // PM_L3_PREF_HIT
    [174, 0x01], // PM_L3_PREF_LD
    [116, 0x02], [174, 0x04], // PM_L3_PREF_LDST
    [175, 0x04], // PM_L3_PREF_MISS
    [174, 0x02], // PM_L3_PREF_ST
    [174, 0x08], // PM_L3_RD_BUSY
    [179, 0x08], [183, 0x01], // PM_LARX_LSU
    [179, 0x01], // PM_LARX_LSU0
    [179, 0x02], // PM_LARX_LSU1
    [15, 0x08], [96, 0x08], [117, 0x08], [202, 0x08], [207, 0x08], [208, 0x08], [251, 0x08], // PM_LD_MISS_L1
    [34, 0x01], [117, 0x02], [250, 0x08], [251, 0x04], // PM_LD_REF_L1
    [34, 0x02], // PM_LD_REF_L1_LSU0
    [34, 0x04], // PM_LD_REF_L1_LSU1
    [178, 0x04], // PM_LSU0_DC_PREF_STREAM_ALLOC
    [176, 0x04], // PM_LSU0_DC_PREF_STREAM_CONFIRM
    [177, 0x04], // PM_LSU0_DC_PREF_STREAM_CONFIRM_STRIDE
    [41, 0x02], // PM_LSU0_FLUSH_LRQ
    [42, 0x02], // PM_LSU0_FLUSH_SRQ
    [39, 0x02], // PM_LSU0_FLUSH_ULD
    [40, 0x02], // PM_LSU0_FLUSH_UST
    [151, 0x02], // PM_LSU0_L1_PREF
    [180, 0x04], // PM_LSU0_LDF
    [181, 0x04], // PM_LSU0_LDX
    [146, 0x01], // PM_LSU0_LMQ_LHR_MERGE
    [67, 0x02], // PM_LSU0_NCLD
    [63, 0x02], // PM_LSU0_REJECT_LHS
    [66, 0x02], // PM_LSU0_REJECT_LMQ_FULL
    [147, 0x02], // PM_LSU0_SRQ_STFWD
    [178, 0x08], // PM_LSU1_DC_PREF_STREAM_ALLOC
    [176, 0x08], // PM_LSU1_DC_PREF_STREAM_CONFIRM
    [177, 0x08], // PM_LSU1_DC_PREF_STREAM_CONFIRM_STRIDE
    [41, 0x04], // PM_LSU1_FLUSH_LRQ
    [42, 0x04], // PM_LSU1_FLUSH_SRQ
    [39, 0x04], // PM_LSU1_FLUSH_ULD
    [40, 0x04], // PM_LSU1_FLUSH_UST
    [151, 0x04], // PM_LSU1_L1_PREF
    [180, 0x08], // PM_LSU1_LDF
    [181, 0x08], // PM_LSU1_LDX
    [146, 0x02], // PM_LSU1_LMQ_LHR_MERGE
    [67, 0x04], // PM_LSU1_NCLD
    [63, 0x04], // PM_LSU1_REJECT_LHS
    [66, 0x04], // PM_LSU1_REJECT_LMQ_FULL
    [147, 0x04], // PM_LSU1_SRQ_STFWD
    [116, 0x01], [163, 0x02], [178, 0x02], // PM_LSU_DC_PREF_STREAM_ALLOC
    [116, 0x04], [176, 0x02], // PM_LSU_DC_PREF_STREAM_CONFIRM
    [117, 0x01], [177, 0x02], // PM_LSU_DC_PREF_STRIDED_STREAM_CONFIRM
    [15, 0x04], [16, 0x04], [17, 0x04], [203, 0x02], // PM_LSU_DERAT_MISS
    [117, 0x04], [145, 0x04], // PM_LSU_FIN
    [36, 0x04], [145, 0x08], // PM_LSU_FLUSH
    [38, 0x04], [41, 0x01], // PM_LSU_FLUSH_LRQ
    [38, 0x08], [42, 0x01], // PM_LSU_FLUSH_SRQ
    [38, 0x01], [39, 0x01], // PM_LSU_FLUSH_ULD
    [38, 0x02], [40, 0x01], // PM_LSU_FLUSH_UST
    [145, 0x01], // PM_LSU_FX_FIN
    [140, 0x01], [180, 0x02], // PM_LSU_LDF
    [181, 0x02], // PM_LSU_LDX
    [144, 0x01], [146, 0x08], // PM_LSU_LMQ_FULL_CYC
    [150, 0x01], // PM_LSU_LMQ_S0_ALLOC
    [146, 0x04], [149, 0x04], // PM_LSU_LMQ_S0_VALID
    [144, 0x04], // PM_LSU_LMQ_SRQ_EMPTY_ALL_CYC
    [144, 0x02], // PM_LSU_LMQ_SRQ_EMPTY_CYC
    [150, 0x02], // PM_LSU_LRQ_S0_ALLOC
    [149, 0x02], // PM_LSU_LRQ_S0_VALID
    [67, 0x01], // PM_LSU_NCLD
    [145, 0x02], // PM_LSU_NCST
    [36, 0x08], // PM_LSU_PARTIAL_CDF
    [63, 0x01], [64, 0x01], // PM_LSU_REJECT
    [64, 0x02], // PM_LSU_REJECT_ERAT_MISS
    [63, 0x08], [183, 0x02], // PM_LSU_REJECT_LHS
    [66, 0x01], // PM_LSU_REJECT_LMQ_FULL
    [64, 0x04], [65, 0x01], // PM_LSU_REJECT_SET_MPRED
    [65, 0x02], [162, 0x04], // PM_LSU_SET_MPRED
    [64, 0x08], [144, 0x08], // PM_LSU_SRQ_EMPTY_CYC
    [163, 0x01], // PM_LSU_SRQ_FULL_CYC
    [150, 0x04], // PM_LSU_SRQ_S0_ALLOC
    [148, 0x04], [149, 0x01], // PM_LSU_SRQ_S0_VALID
    [147, 0x01], // PM_LSU_SRQ_STFWD
    [148, 0x02], // PM_LSU_SRQ_SYNC_COUNT
    [148, 0x01], // PM_LSU_SRQ_SYNC_CYC
    [34, 0x08], // PM_LSU_TWO_TABLEWALK_CYC
    [168, 0x04], [170, 0x01], // PM_LWSYNC
    [170, 0x04], // PM_LWSYNC_HELD
    [243, 0x02], // PM_MRK_BRU_FIN
    [214, 0x04], // PM_MRK_BR_MPRED
    [214, 0x01], // PM_MRK_BR_TAKEN
    [223, 0x04], // PM_MRK_DATA_FROM_DL2L3_MOD
    [215, 0x04], // PM_MRK_DATA_FROM_DL2L3_SHR
    [223, 0x02], // PM_MRK_DATA_FROM_DL2L3_SHR_CYC
    [215, 0x02], // PM_MRK_DATA_FROM_DMEM
    [225, 0x02], // PM_MRK_DATA_FROM_DMEM_CYC
    [223, 0x08], // PM_MRK_DATA_FROM_DRL2L3_MOD_CYC
    [216, 0x01], [219, 0x01], // PM_MRK_DATA_FROM_L2
    [217, 0x04], // PM_MRK_DATA_FROM_L21_MOD
    [225, 0x08], // PM_MRK_DATA_FROM_L21_MOD_CYC
    [219, 0x04], // PM_MRK_DATA_FROM_L21_SHR
    [219, 0x02], // PM_MRK_DATA_FROM_L21_SHR_CYC
    [216, 0x08], // PM_MRK_DATA_FROM_L2MISS
    [216, 0x02], // PM_MRK_DATA_FROM_L2_CYC
    [220, 0x01], // PM_MRK_DATA_FROM_L3
    [217, 0x01], [221, 0x01], // PM_MRK_DATA_FROM_L31_MOD
    [221, 0x08], // PM_MRK_DATA_FROM_L31_MOD_CYC
    [215, 0x01], // PM_MRK_DATA_FROM_L31_SHR
    [221, 0x02], // PM_MRK_DATA_FROM_L31_SHR_CYC
    [220, 0x02], // PM_MRK_DATA_FROM_L3MISS
    [220, 0x08], // PM_MRK_DATA_FROM_L3_CYC
    [217, 0x08], // PM_MRK_DATA_FROM_LMEM
    [224, 0x02], // PM_MRK_DATA_FROM_LMEM_CYC
    [218, 0x01], [222, 0x01], // PM_MRK_DATA_FROM_RL2L3_MOD
    [222, 0x08], // PM_MRK_DATA_FROM_RL2L3_MOD_CYC
    [218, 0x02], // PM_MRK_DATA_FROM_RL2L3_SHR
    [222, 0x02], // PM_MRK_DATA_FROM_RL2L3_SHR_CYC
    [218, 0x04], [224, 0x04], // PM_MRK_DATA_FROM_RMEM
    [224, 0x08], // PM_MRK_DATA_FROM_RMEM_CYC
    [233, 0x08], // PM_MRK_DERAT_MISS_16G
    [233, 0x04], [234, 0x04], // PM_MRK_DERAT_MISS_16M
    [234, 0x01], // PM_MRK_DERAT_MISS_4K
    [233, 0x02], [234, 0x02], // PM_MRK_DERAT_MISS_64K
    [245, 0x02], // PM_MRK_DFU_FIN
    [232, 0x01], // PM_MRK_DTLB_MISS_16G
    [231, 0x08], // PM_MRK_DTLB_MISS_16M
    [231, 0x02], [232, 0x02], // PM_MRK_DTLB_MISS_4K
    [231, 0x04], [232, 0x04], // PM_MRK_DTLB_MISS_64K
    [244, 0x01], // PM_MRK_FIN_STALL_CYC
    [245, 0x01], // PM_MRK_FIN_STALL_CYC_COUNT
    [242, 0x02], // PM_MRK_FXU_FIN
    [246, 0x08], // PM_MRK_GRP_CMPL
    [244, 0x08], // PM_MRK_GRP_IC_MISS
    [241, 0x04], [242, 0x04], // PM_MRK_IFU_FIN
    [229, 0x02], // PM_MRK_INST_DISP
    [229, 0x04], // PM_MRK_INST_FIN
    [229, 0x01], // PM_MRK_INST_ISSUED
    [241, 0x08], // PM_MRK_INST_TIMEO
    [235, 0x01], // PM_MRK_LD_MISS_EXPOSED_CYC
    [225, 0x01], // PM_MRK_LD_MISS_EXPOSED_CYC_COUNT
    [214, 0x02], // PM_MRK_LD_MISS_L1
    [235, 0x08], // PM_MRK_LD_MISS_L1_CYC
    [235, 0x04], // PM_MRK_LSU_DERAT_MISS
    [242, 0x08], [243, 0x08], [248, 0x08], // PM_MRK_LSU_FIN
    [228, 0x02], // PM_MRK_LSU_FLUSH
    [227, 0x04], // PM_MRK_LSU_FLUSH_LRQ
    [227, 0x08], // PM_MRK_LSU_FLUSH_SRQ
    [226, 0x01], // PM_MRK_LSU_FLUSH_ULD
    [226, 0x02], // PM_MRK_LSU_FLUSH_UST
    [243, 0x04], // PM_MRK_LSU_PARTIAL_CDF
    [228, 0x08], [247, 0x08], // PM_MRK_LSU_REJECT
    [247, 0x04], // PM_MRK_LSU_REJECT_ERAT_MISS
    [228, 0x01], [247, 0x01], // PM_MRK_LSU_REJECT_LHS
    [238, 0x08], // PM_MRK_PTEG_FROM_DL2L3_MOD
    [236, 0x02], // PM_MRK_PTEG_FROM_DMEM
    [237, 0x01], // PM_MRK_PTEG_FROM_L2
    [236, 0x04], [238, 0x04], // PM_MRK_PTEG_FROM_L21_MOD
    [236, 0x08], // PM_MRK_PTEG_FROM_L21_SHR
    [239, 0x08], // PM_MRK_PTEG_FROM_L2MISS
    [239, 0x02], // PM_MRK_PTEG_FROM_L3
    [239, 0x01], // PM_MRK_PTEG_FROM_L31_MOD
    [238, 0x02], // PM_MRK_PTEG_FROM_L31_SHR
    [240, 0x02], // PM_MRK_PTEG_FROM_L3MISS
    [240, 0x08], // PM_MRK_PTEG_FROM_LMEM
    [240, 0x01], // PM_MRK_PTEG_FROM_RL2L3_MOD
    [237, 0x02], // PM_MRK_PTEG_FROM_RL2L3_SHR
    [237, 0x04], // PM_MRK_PTEG_FROM_RMEM
    [84, 0x04], // PM_MRK_STALL_CMPLU_CYC
    [85, 0x04], [245, 0x04], // PM_MRK_STALL_CMPLU_CYC_COUNT
    [241, 0x01], // PM_MRK_STCX_FAIL
    [230, 0x01], // PM_MRK_ST_CMPL
    [230, 0x04], // PM_MRK_ST_CMPL_INT
    [230, 0x02], // PM_MRK_ST_NEST
    [244, 0x04], // PM_MRK_VSU_FIN
    [57, 0x01], // PM_NEST_1
    [57, 0x02], // PM_NEST_2
    [57, 0x04], // PM_NEST_3
    [57, 0x08], // PM_NEST_4
    [58, 0x01], // PM_NEST_5
    [58, 0x02], // PM_NEST_6
    [58, 0x04], // PM_NEST_7
    [58, 0x08], // PM_NEST_8
    [197, 0x02], [198, 0x02], // PM_PMC1_OVERFLOW
    [197, 0x04], // PM_PMC2_OVERFLOW
    [199, 0x04], // PM_PMC2_REWIND
    [200, 0x01], // PM_PMC2_SAVED
    [197, 0x08], [198, 0x08], // PM_PMC3_OVERFLOW
    [197, 0x01], // PM_PMC4_OVERFLOW
    [199, 0x01], // PM_PMC4_REWIND
    [200, 0x04], // PM_PMC4_SAVED
    [198, 0x01], // PM_PMC5_OVERFLOW
    [198, 0x04], // PM_PMC6_OVERFLOW
    [32, 0x01], [33, 0x01], [75, 0x01], // PM_POWER_EVENT1
    [75, 0x02], // PM_POWER_EVENT2
    [75, 0x04], // PM_POWER_EVENT3
    [75, 0x08], // PM_POWER_EVENT4
    [21, 0x08], [30, 0x08], // PM_PTEG_FROM_DL2L3_MOD
    [23, 0x02], [31, 0x02], // PM_PTEG_FROM_DMEM
    [20, 0x01], [28, 0x01], [29, 0x01], // PM_PTEG_FROM_L2
    [20, 0x04], // PM_PTEG_FROM_L21_MOD
    [24, 0x08], // PM_PTEG_FROM_L21_SHR
    [17, 0x08], [28, 0x08], // PM_PTEG_FROM_L2MISS
    [21, 0x02], [28, 0x02], [29, 0x02], // PM_PTEG_FROM_L3
    [22, 0x01], // PM_PTEG_FROM_L31_MOD
    [24, 0x02], // PM_PTEG_FROM_L31_SHR
    [16, 0x02], [17, 0x02], [22, 0x02], // PM_PTEG_FROM_L3MISS
    [22, 0x08], [23, 0x08], [31, 0x08], // PM_PTEG_FROM_LMEM
    [24, 0x01], [30, 0x01], // PM_PTEG_FROM_RL2L3_MOD
    [24, 0x04], [30, 0x02], // PM_PTEG_FROM_RL2L3_SHR
    [23, 0x04], [28, 0x04], [31, 0x04], // PM_PTEG_FROM_RMEM
    [0, 0x22], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x20], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x20], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], [20, 0x20], [21, 0x20], [22, 0x20], [23, 0x20], // PM_RUN_CYC
    [24, 0x20], [25, 0x20], [26, 0x20], [27, 0x20], [28, 0x20], [29, 0x20], [30, 0x20], [31, 0x20], // PM_RUN_CYC
    [32, 0x20], [33, 0x20], [34, 0x20], [35, 0x20], [36, 0x20], [37, 0x20], [38, 0x20], [39, 0x20], // PM_RUN_CYC
    [40, 0x20], [41, 0x20], [42, 0x20], [43, 0x20], [44, 0x20], [45, 0x20], [46, 0x20], [47, 0x22], // PM_RUN_CYC
    [48, 0x20], [49, 0x20], [50, 0x20], [51, 0x20], [52, 0x20], [53, 0x20], [54, 0x20], [55, 0x20], // PM_RUN_CYC
    [56, 0x20], [57, 0x20], [58, 0x20], [59, 0x20], [60, 0x20], [61, 0x20], [62, 0x20], [63, 0x20], // PM_RUN_CYC
    [64, 0x20], [65, 0x20], [66, 0x20], [67, 0x20], [68, 0x20], [69, 0x20], [70, 0x20], [71, 0x20], // PM_RUN_CYC
    [72, 0x20], [73, 0x20], [74, 0x20], [75, 0x20], [76, 0x20], [77, 0x20], [78, 0x20], [79, 0x20], // PM_RUN_CYC
    [80, 0x20], [81, 0x20], [82, 0x20], [83, 0x20], [84, 0x20], [85, 0x20], [86, 0x20], [87, 0x20], // PM_RUN_CYC
    [88, 0x20], [89, 0x20], [90, 0x20], [91, 0x20], [92, 0x20], [93, 0x20], [94, 0x20], [95, 0x20], // PM_RUN_CYC
    [96, 0x20], [97, 0x20], [98, 0x20], [99, 0x20], [100, 0x20], [101, 0x20], [102, 0x20], [103, 0x20], // PM_RUN_CYC
    [104, 0x20], [105, 0x20], [106, 0x20], [107, 0x20], [108, 0x20], [109, 0x20], [110, 0x20], [111, 0x20], // PM_RUN_CYC
    [112, 0x20], [113, 0x20], [114, 0x20], [115, 0x20], [116, 0x20], [117, 0x20], [118, 0x20], [119, 0x20], // PM_RUN_CYC
    [120, 0x20], [121, 0x20], [122, 0x20], [123, 0x20], [124, 0x20], [125, 0x20], [126, 0x20], [127, 0x20], // PM_RUN_CYC
    [128, 0x20], [129, 0x20], [130, 0x20], [131, 0x20], [132, 0x20], [133, 0x20], [134, 0x20], [135, 0x20], // PM_RUN_CYC
    [136, 0x20], [137, 0x20], [138, 0x20], [139, 0x22], [140, 0x20], [141, 0x20], [142, 0x20], [143, 0x20], // PM_RUN_CYC
    [144, 0x20], [145, 0x20], [146, 0x20], [147, 0x20], [148, 0x20], [149, 0x20], [150, 0x20], [151, 0x20], // PM_RUN_CYC
    [152, 0x20], [153, 0x20], [154, 0x20], [155, 0x20], [156, 0x20], [157, 0x20], [158, 0x20], [159, 0x20], // PM_RUN_CYC
    [160, 0x20], [161, 0x20], [162, 0x20], [163, 0x20], [164, 0x20], [165, 0x20], [166, 0x20], [167, 0x20], // PM_RUN_CYC
    [168, 0x20], [169, 0x20], [170, 0x20], [171, 0x20], [172, 0x20], [173, 0x20], [174, 0x20], [175, 0x20], // PM_RUN_CYC
    [176, 0x20], [177, 0x20], [178, 0x20], [179, 0x20], [180, 0x20], [181, 0x20], [182, 0x20], [183, 0x20], // PM_RUN_CYC
    [184, 0x20], [185, 0x20], [186, 0x20], [187, 0x20], [188, 0x20], [189, 0x20], [190, 0x20], [191, 0x20], // PM_RUN_CYC
    [192, 0x22], [193, 0x20], [194, 0x20], [195, 0x20], [196, 0x22], [197, 0x20], [198, 0x20], [199, 0x22], // PM_RUN_CYC
    [200, 0x22], [201, 0x20], [202, 0x20], [203, 0x20], [204, 0x22], [205, 0x22], [206, 0x22], [207, 0x20], // PM_RUN_CYC
    [208, 0x20], [209, 0x20], [210, 0x20], [211, 0x20], [212, 0x20], [213, 0x20], [214, 0x20], [215, 0x20], // PM_RUN_CYC
    [216, 0x20], [217, 0x20], [218, 0x20], [219, 0x20], [220, 0x20], [221, 0x20], [222, 0x20], [223, 0x20], // PM_RUN_CYC
    [224, 0x20], [225, 0x20], [226, 0x20], [227, 0x20], [228, 0x20], [229, 0x20], [230, 0x20], [231, 0x20], // PM_RUN_CYC
    [232, 0x20], [233, 0x20], [234, 0x20], [235, 0x20], [236, 0x20], [237, 0x20], [238, 0x20], [239, 0x20], // PM_RUN_CYC
    [240, 0x20], [241, 0x20], [242, 0x20], [243, 0x20], [244, 0x20], [245, 0x20], [246, 0x22], [247, 0x20], // PM_RUN_CYC
    [248, 0x20], [249, 0x20], [250, 0x20], [251, 0x20], // PM_RUN_CYC
    [0, 0x10], [1, 0x10], [2, 0x10], [3, 0x10], [4, 0x10], [5, 0x10], [6, 0x10], [7, 0x10], // PM_RUN_INST_CMPL
    [8, 0x10], [9, 0x10], [10, 0x10], [11, 0x10], [12, 0x10], [13, 0x10], [14, 0x10], [15, 0x10], // PM_RUN_INST_CMPL
    [16, 0x18], [17, 0x10], [18, 0x18], [19, 0x10], [20, 0x10], [21, 0x10], [22, 0x10], [23, 0x10], // PM_RUN_INST_CMPL
    [24, 0x10], [25, 0x10], [26, 0x10], [27, 0x10], [28, 0x10], [29, 0x10], [30, 0x10], [31, 0x10], // PM_RUN_INST_CMPL
    [32, 0x10], [33, 0x10], [34, 0x10], [35, 0x10], [36, 0x10], [37, 0x10], [38, 0x10], [39, 0x10], // PM_RUN_INST_CMPL
    [40, 0x10], [41, 0x10], [42, 0x10], [43, 0x10], [44, 0x10], [45, 0x10], [46, 0x10], [47, 0x10], // PM_RUN_INST_CMPL
    [48, 0x10], [49, 0x10], [50, 0x10], [51, 0x10], [52, 0x10], [53, 0x10], [54, 0x10], [55, 0x10], // PM_RUN_INST_CMPL
    [56, 0x10], [57, 0x10], [58, 0x10], [59, 0x10], [60, 0x10], [61, 0x10], [62, 0x10], [63, 0x10], // PM_RUN_INST_CMPL
    [64, 0x10], [65, 0x10], [66, 0x10], [67, 0x10], [68, 0x10], [69, 0x10], [70, 0x10], [71, 0x10], // PM_RUN_INST_CMPL
    [72, 0x10], [73, 0x10], [74, 0x10], [75, 0x10], [76, 0x10], [77, 0x10], [78, 0x10], [79, 0x10], // PM_RUN_INST_CMPL
    [80, 0x10], [81, 0x10], [82, 0x10], [83, 0x10], [84, 0x10], [85, 0x10], [86, 0x10], [87, 0x10], // PM_RUN_INST_CMPL
    [88, 0x10], [89, 0x10], [90, 0x10], [91, 0x10], [92, 0x10], [93, 0x10], [94, 0x10], [95, 0x10], // PM_RUN_INST_CMPL
    [96, 0x10], [97, 0x10], [98, 0x18], [99, 0x10], [100, 0x10], [101, 0x10], [102, 0x10], [103, 0x10], // PM_RUN_INST_CMPL
    [104, 0x10], [105, 0x10], [106, 0x10], [107, 0x10], [108, 0x10], [109, 0x10], [110, 0x10], [111, 0x10], // PM_RUN_INST_CMPL
    [112, 0x10], [113, 0x10], [114, 0x10], [115, 0x10], [116, 0x10], [117, 0x10], [118, 0x10], [119, 0x10], // PM_RUN_INST_CMPL
    [120, 0x10], [121, 0x10], [122, 0x10], [123, 0x10], [124, 0x10], [125, 0x10], [126, 0x10], [127, 0x10], // PM_RUN_INST_CMPL
    [128, 0x10], [129, 0x10], [130, 0x10], [131, 0x10], [132, 0x10], [133, 0x10], [134, 0x10], [135, 0x10], // PM_RUN_INST_CMPL
    [136, 0x10], [137, 0x10], [138, 0x10], [139, 0x10], [140, 0x10], [141, 0x10], [142, 0x10], [143, 0x10], // PM_RUN_INST_CMPL
    [144, 0x10], [145, 0x10], [146, 0x10], [147, 0x10], [148, 0x10], [149, 0x10], [150, 0x10], [151, 0x10], // PM_RUN_INST_CMPL
    [152, 0x10], [153, 0x10], [154, 0x10], [155, 0x10], [156, 0x10], [157, 0x10], [158, 0x10], [159, 0x10], // PM_RUN_INST_CMPL
    [160, 0x10], [161, 0x10], [162, 0x10], [163, 0x10], [164, 0x10], [165, 0x10], [166, 0x10], [167, 0x10], // PM_RUN_INST_CMPL
    [168, 0x10], [169, 0x10], [170, 0x10], [171, 0x10], [172, 0x10], [173, 0x10], [174, 0x10], [175, 0x10], // PM_RUN_INST_CMPL
    [176, 0x10], [177, 0x10], [178, 0x10], [179, 0x10], [180, 0x10], [181, 0x10], [182, 0x10], [183, 0x10], // PM_RUN_INST_CMPL
    [184, 0x10], [185, 0x10], [186, 0x10], [187, 0x10], [188, 0x10], [189, 0x18], [190, 0x10], [191, 0x18], // PM_RUN_INST_CMPL
    [192, 0x10], [193, 0x10], [194, 0x10], [195, 0x10], [196, 0x10], [197, 0x10], [198, 0x10], [199, 0x10], // PM_RUN_INST_CMPL
    [200, 0x10], [201, 0x10], [202, 0x10], [203, 0x10], [204, 0x10], [205, 0x18], [206, 0x10], [207, 0x10], // PM_RUN_INST_CMPL
    [208, 0x10], [209, 0x10], [210, 0x10], [211, 0x10], [212, 0x10], [213, 0x10], [214, 0x10], [215, 0x10], // PM_RUN_INST_CMPL
    [216, 0x10], [217, 0x10], [218, 0x10], [219, 0x10], [220, 0x10], [221, 0x10], [222, 0x10], [223, 0x10], // PM_RUN_INST_CMPL
    [224, 0x10], [225, 0x10], [226, 0x10], [227, 0x10], [228, 0x10], [229, 0x10], [230, 0x10], [231, 0x10], // PM_RUN_INST_CMPL
    [232, 0x10], [233, 0x10], [234, 0x10], [235, 0x10], [236, 0x10], [237, 0x10], [238, 0x10], [239, 0x10], // PM_RUN_INST_CMPL
    [240, 0x10], [241, 0x10], [242, 0x10], [243, 0x10], [244, 0x10], [245, 0x10], [246, 0x10], [247, 0x10], // PM_RUN_INST_CMPL
    [248, 0x10], [249, 0x10], [250, 0x10], [251, 0x10], // PM_RUN_INST_CMPL
    [196, 0x08], [204, 0x08], // PM_RUN_PURR
    [196, 0x01], // PM_RUN_SPURR
    [171, 0x02], // PM_SEG_EXCEPTION
    [173, 0x02], // PM_SHL_CREATED
    [173, 0x01], // PM_SHL_DEALLOCATED
    [173, 0x08], // PM_SHL_MATCH
    [173, 0x04], // PM_SHL_MERGED
    [10, 0x08], // PM_SLB_MISS
    [201, 0x04], // PM_SNOOP_TLBIE
    [183, 0x04], [184, 0x04], // PM_STCX_CMPL
    [183, 0x08], [184, 0x08], // PM_STCX_FAIL
    [165, 0x02], [166, 0x02], [207, 0x02], [250, 0x02], [251, 0x02], // PM_ST_FIN
    [202, 0x04], [207, 0x04], [250, 0x04], // PM_ST_MISS_L1
    [168, 0x01], [210, 0x0f], // PM_SUSPENDED
    [83, 0x01], // PM_TABLEWALK_CYC
    [155, 0x04], [165, 0x04], [211, 0x04], // PM_TB_BIT_TRANS
    [73, 0x08], // PM_THERMAL_MAX
    [73, 0x01], // PM_THERMAL_WARN
    [44, 0x02], // PM_THRD_ALL_RUN_CYC
    [44, 0x04], [212, 0x04], // PM_THRD_CONC_RUN_INST
    [44, 0x01], // PM_THRD_GRP_CMPL_BOTH_CYC
    [44, 0x08], [45, 0x01], // PM_THRD_PRIO_0_1_CYC
    [45, 0x02], // PM_THRD_PRIO_2_3_CYC
    [45, 0x04], // PM_THRD_PRIO_4_5_CYC
    [45, 0x08], // PM_THRD_PRIO_6_7_CYC
    [160, 0x01], // PM_THRESH_TIMEO
    [11, 0x02], // PM_TLB_MISS
    [134, 0x08], // PM_VMX_RESULT_SAT_1
    [127, 0x08], // PM_VSU0_16FLOP
    [118, 0x01], // PM_VSU0_1FLOP
    [118, 0x04], // PM_VSU0_2FLOP
    [120, 0x04], // PM_VSU0_2FLOP_DOUBLE
    [119, 0x01], // PM_VSU0_4FLOP
    [119, 0x04], // PM_VSU0_8FLOP
    [134, 0x04], // PM_VSU0_COMPLEX_ISSUED
    [124, 0x02], // PM_VSU0_DENORM
    [136, 0x02], // PM_VSU0_FCONV
    [138, 0x02], // PM_VSU0_FEST
    [125, 0x02], // PM_VSU0_FIN
    [121, 0x01], // PM_VSU0_FMA
    [122, 0x01], // PM_VSU0_FMA_DOUBLE
    [133, 0x04], // PM_VSU0_FPSCR
    [137, 0x02], // PM_VSU0_FRSP
    [128, 0x02], // PM_VSU0_FSQRT_FDIV
    [129, 0x02], // PM_VSU0_FSQRT_FDIV_DOUBLE
    [130, 0x02], // PM_VSU0_SCAL_DOUBLE_ISSUED
    [131, 0x02], // PM_VSU0_SCAL_SINGLE_ISSUED
    [134, 0x02], // PM_VSU0_SIMPLE_ISSUED
    [127, 0x02], // PM_VSU0_SINGLE
    [126, 0x02], // PM_VSU0_STF
    [133, 0x02], // PM_VSU0_VECTOR_SP_ISSUED
    [123, 0x02], // PM_VSU0_VECT_DOUBLE_ISSUED
    [118, 0x02], // PM_VSU1_1FLOP
    [118, 0x08], // PM_VSU1_2FLOP
    [120, 0x08], // PM_VSU1_2FLOP_DOUBLE
    [119, 0x02], // PM_VSU1_4FLOP
    [119, 0x08], // PM_VSU1_8FLOP
    [135, 0x01], // PM_VSU1_DD_ISSUED
    [124, 0x04], // PM_VSU1_DENORM
    [135, 0x02], // PM_VSU1_DQ_ISSUED
    [136, 0x04], // PM_VSU1_FCONV
    [138, 0x04], // PM_VSU1_FEST
    [125, 0x04], // PM_VSU1_FIN
    [121, 0x02], // PM_VSU1_FMA
    [122, 0x02], // PM_VSU1_FMA_DOUBLE
    [137, 0x04], // PM_VSU1_FRSP
    [128, 0x04], // PM_VSU1_FSQRT_FDIV
    [129, 0x04], // PM_VSU1_FSQRT_FDIV_DOUBLE
    [135, 0x04], // PM_VSU1_PERMUTE_ISSUED
    [130, 0x04], // PM_VSU1_SCAL_DOUBLE_ISSUED
    [131, 0x04], // PM_VSU1_SCAL_SINGLE_ISSUED
    [127, 0x04], // PM_VSU1_SINGLE
    [135, 0x08], // PM_VSU1_SQ
    [126, 0x04], // PM_VSU1_STF
    [123, 0x04], // PM_VSU1_VECT_DOUBLE_ISSUED
    [132, 0x01], [140, 0x08], [141, 0x08], [142, 0x08], [249, 0x01], // PM_VSU_1FLOP
    [120, 0x01], [249, 0x08], // PM_VSU_2FLOP
    [120, 0x02], // PM_VSU_2FLOP_DOUBLE
    [132, 0x02], [249, 0x02], // PM_VSU_4FLOP
    [132, 0x04], [249, 0x04], // PM_VSU_8FLOP
    [124, 0x01], // PM_VSU_DENORM
    [136, 0x01], [143, 0x08], // PM_VSU_FCONV
    [138, 0x01], [142, 0x04], // PM_VSU_FEST
    [125, 0x01], [139, 0x08], [141, 0x02], [142, 0x02], [143, 0x02], // PM_VSU_FIN
    [121, 0x04], [140, 0x04], [141, 0x04], // PM_VSU_FMA
    [122, 0x04], // PM_VSU_FMA_DOUBLE
    [137, 0x01], [143, 0x04], // PM_VSU_FRSP
    [128, 0x01], [141, 0x01], // PM_VSU_FSQRT_FDIV
    [129, 0x01], // PM_VSU_FSQRT_FDIV_DOUBLE
    [130, 0x01], // PM_VSU_SCALAR_DOUBLE_ISSUED
    [131, 0x01], // PM_VSU_SCALAR_SINGLE_ISSUED
    [134, 0x01], // PM_VSU_SIMPLE_ISSUED
    [127, 0x01], // PM_VSU_SINGLE
    [126, 0x01], [140, 0x02], [143, 0x01], // PM_VSU_STF
    [123, 0x01], // PM_VSU_VECTOR_DOUBLE_ISSUED
    [133, 0x01], // PM_VSU_VECTOR_SINGLE_ISSUED
];

#[rustfmt::skip]
pub static GROUPS: [GroupRow; 252] = [
    GroupRow::of(0, 7577, 0x0, 0x1ef4f202, 0x0), // pm_utilization
    GroupRow::of(1, 831, 0x0, 0x44440000a0a2a4ae, 0x0), // pm_branch1
    GroupRow::of(2, 842, 0x0, 0x444400009ca8a0a2, 0x0), // pm_branch2
    GroupRow::of(3, 853, 0x0, 0x40000068049cf6, 0x0), // pm_branch3
    GroupRow::of(4, 864, 0x0, 0x44440000ac9eaea4, 0x0), // pm_branch4
    GroupRow::of(5, 875, 0x0, 0x4444000caaae9ca8, 0x0), // pm_branch5
    GroupRow::of(6, 886, 0x0, 0x44440000a0a2a8aa, 0x0), // pm_branch6
    GroupRow::of(7, 897, 0x0, 0x44440000aca8a0a2, 0x0), // pm_branch7
    GroupRow::of(8, 908, 0x0, 0x44440000aea8a0a2, 0x0), // pm_branch8
    GroupRow::of(9, 919, 0x0, 0x44440000a4a8a0a2, 0x0), // pm_branch9
    GroupRow::of(10, 7184, 0x0, 0xddd0001f6909290, 0x0), // pm_slb_miss
    GroupRow::of(11, 7545, 0x0, 0x500000008866fcfc, 0x0), // pm_tlb_miss
    GroupRow::of(12, 2133, 0x0, 0xcccc00005e5e5e5e, 0x0), // pm_dtlb_miss
    GroupRow::of(13, 1434, 0x0, 0xcccc00005c5c5c5c, 0x0), // pm_derat_miss1
    GroupRow::of(14, 1449, 0x0, 0xccc0000025c5c5c, 0x0), // pm_derat_miss2
    GroupRow::of(15, 5551, 0x0, 0xd0c0000090fe5af0, 0x0), // pm_misc_miss1
    GroupRow::of(16, 5565, 0x0, 0xcc000001e585afa, 0x0), // pm_misc_miss2
    GroupRow::of(17, 5579, 0x0, 0xccc00001e585a58, 0x0), // pm_misc_miss3
    GroupRow::of(18, 5593, 0x0, 0xd4000000904802fa, 0x0), // pm_misc_miss4
    GroupRow::of(19, 5607, 0x0, 0xdd00000f6909202, 0x0), // pm_misc_miss5
    GroupRow::of(20, 6740, 0x0, 0xcece000050505654, 0x0), // pm_pteg1
    GroupRow::of(21, 6779, 0x0, 0xecec000050505454, 0x0), // pm_pteg2
    GroupRow::of(22, 6788, 0x0, 0xccec000054585252, 0x0), // pm_pteg3
    GroupRow::of(23, 6797, 0x0, 0xeccc000052525252, 0x0), // pm_pteg4
    GroupRow::of(24, 6806, 0x0, 0xcccc000052565456, 0x0), // pm_pteg5
    GroupRow::of(25, 6815, 0x0, 0xeeee000054525652, 0x0), // pm_pteg6
    GroupRow::of(26, 6824, 0x0, 0xeeee000054565656, 0x0), // pm_pteg7
    GroupRow::of(27, 6833, 0x0, 0xeeee000050585258, 0x0), // pm_pteg8
    GroupRow::of(28, 6842, 0x0, 0xcccc000050505258, 0x0), // pm_pteg9
    GroupRow::of(29, 6749, 0x0, 0xcc0000005050021e, 0x0), // pm_pteg10
    GroupRow::of(30, 6759, 0x0, 0xcc0c000052540254, 0x0), // pm_pteg11
    GroupRow::of(31, 6769, 0x0, 0xccc000002525252, 0x0), // pm_pteg12
    GroupRow::of(32, 3330, 0x0, 0x6e060c0c, 0x0), // pm_freq1
    GroupRow::of(33, 3339, 0x0, 0x6e06060c, 0x0), // pm_freq2
    GroupRow::of(34, 113, 0x0, 0xcccd0008808082a6, 0x0), // pm_L1_ref
    GroupRow::of(35, 2928, 0x0, 0x22200000888a8cf8, 0x0), // pm_flush1
    GroupRow::of(36, 2938, 0x0, 0x222c000086828eaa, 0x0), // pm_flush2
    GroupRow::of(37, 2919, 0x0, 0x20000000821e12f8, 0x0), // pm_flush
    GroupRow::of(38, 4646, 0x0, 0xcccc000fb0b4b8bc, 0x0), // pm_lsu_flush1
    GroupRow::of(39, 4660, 0x0, 0xccc00008b0b0b2f8, 0x0), // pm_lsu_flush2
    GroupRow::of(40, 4674, 0x0, 0xccc00008b4b4b6f8, 0x0), // pm_lsu_flush3
    GroupRow::of(41, 4688, 0x0, 0xccc00008b8b8baf8, 0x0), // pm_lsu_flush4
    GroupRow::of(42, 4702, 0x0, 0xccc00008bcbcbef8, 0x0), // pm_lsu_flush5
    GroupRow::of(43, 6655, 0x0, 0x4440000188a968e, 0x0), // pm_prefetch
    GroupRow::of(45, 7495, 0x0, 0x40000120cf4b0, 0x0), // pm_thread_cyc2
    GroupRow::of(48, 7510, 0x0, 0x44440000b0b2b4b6, 0x0), // pm_thread_cyc5
    GroupRow::of(50, 3368, 0x0, 0xe0e0e0e, 0x0), // pm_fxu1
    GroupRow::of(51, 3376, 0x0, 0x4f40204, 0x0), // pm_fxu2
    GroupRow::of(52, 3384, 0x0, 0x1e0e0e0e, 0x0), // pm_fxu3
    GroupRow::of(53, 3392, 0x0, 0xe0e1e02, 0x0), // pm_fxu4
    GroupRow::of(54, 318, 0x0, 0x6666400080808082, 0x0), // pm_L2_RCLD
    GroupRow::of(55, 309, 0x0, 0x60606000821e8002, 0x0), // pm_L2_RC
    GroupRow::of(56, 329, 0x0, 0x6666400080808280, 0x0), // pm_L2_RCST
    GroupRow::of(57, 562, 0x0, 0x660000008280021e, 0x0), // pm_L2_ldst_1
    GroupRow::of(58, 575, 0x0, 0x662000021e8282, 0x0), // pm_L2_ldst_2
    GroupRow::of(59, 588, 0x0, 0x662000021e8080, 0x0), // pm_L2_ldst_3
    GroupRow::of(60, 340, 0x0, 0x660040008282021e, 0x0), // pm_L2_RCSTLD
    GroupRow::of(61, 6468, 0x0, 0x81838587, 0x0), // pm_nest1
    GroupRow::of(62, 6477, 0x0, 0x898b8d8f, 0x0), // pm_nest2
    GroupRow::of(63, 619, 0x0, 0x44440000989a8882, 0x0), // pm_L2_redir_pref
    GroupRow::of(64, 1731, 0x0, 0xc000000040f2f6f2, 0x0), // pm_dlatencies1
    GroupRow::of(65, 1762, 0x0, 0xc0000000481ef602, 0x0), // pm_dlatencies2
    GroupRow::of(66, 1777, 0x0, 0xcc0000004244f602, 0x0), // pm_dlatencies3
    GroupRow::of(67, 6948, 0x0, 0xccc000164acaeac, 0x0), // pm_rejects1
    GroupRow::of(68, 6960, 0x0, 0xc000026464a808, 0x0), // pm_rejects2
    GroupRow::of(69, 6972, 0x0, 0xcc000008a8a81e02, 0x0), // pm_rejects3
    GroupRow::of(70, 4973, 0x0, 0xccc00008a4a4a602, 0x0), // pm_lsu_reject
    GroupRow::of(71, 4961, 0x0, 0xccc000088c8c8e02, 0x0), // pm_lsu_ncld
    GroupRow::of(72, 3420, 0x0, 0x400000f808861e, 0x0), // pm_gct1
    GroupRow::of(73, 3428, 0x0, 0x222200009c9ea0a2, 0x0), // pm_gct2
    GroupRow::of(74, 378, 0x0, 0x660020008082021e, 0x0), // pm_L2_castout_invalidate_1
    GroupRow::of(75, 405, 0x0, 0x660020008280021e, 0x0), // pm_L2_castout_invalidate_2
    GroupRow::of(76, 1534, 0x0, 0x60606f2, 0x0), // pm_disp_held1
    GroupRow::of(77, 1548, 0x0, 0x16060606, 0x0), // pm_disp_held2
    GroupRow::of(78, 1504, 0x0, 0x2222000092949698, 0x0), // pm_disp_clb_held
    GroupRow::of(79, 6646, 0x0, 0x6e6e6e6e, 0x0), // pm_power
    GroupRow::of(80, 1691, 0x0, 0xf2f20af2, 0x0), // pm_dispatch1
    GroupRow::of(81, 1704, 0x0, 0xf21e02f2, 0x0), // pm_dispatch2
    GroupRow::of(82, 3811, 0x0, 0x4444000f888c9098, 0x0), // pm_ic
    GroupRow::of(83, 3852, 0x0, 0x4444000190929490, 0x0), // pm_ic_pref_cancel
    GroupRow::of(84, 3830, 0x0, 0xf6fc021e, 0x0), // pm_ic_miss
    GroupRow::of(85, 1228, 0x0, 0xc00000004016f618, 0x0), // pm_cpi_stack1
    GroupRow::of(86, 1242, 0x0, 0xe140414, 0x0), // pm_cpi_stack2
    GroupRow::of(87, 1256, 0x0, 0x26121a16, 0x0), // pm_cpi_stack3
    GroupRow::of(88, 1270, 0x0, 0xf4183e12, 0x0), // pm_cpi_stack4
    GroupRow::of(89, 1284, 0x0, 0x281c3f0a, 0x0), // pm_cpi_stack5
    GroupRow::of(90, 1298, 0x0, 0x1c3c021c, 0x0), // pm_cpi_stack6
    GroupRow::of(91, 1312, 0x0, 0xf81a141a, 0x0), // pm_cpi_stack7
    GroupRow::of(92, 1911, 0x0, 0xcccc000040404242, 0x0), // pm_dsource1
    GroupRow::of(93, 2001, 0x0, 0xcccc000048464a48, 0x0), // pm_dsource2
    GroupRow::of(94, 2013, 0x0, 0xcccc00004a484648, 0x0), // pm_dsource3
    GroupRow::of(95, 2025, 0x0, 0xcccc000044444c44, 0x0), // pm_dsource4
    GroupRow::of(96, 2037, 0x0, 0xcccc00004e424446, 0x0), // pm_dsource5
    GroupRow::of(97, 2049, 0x0, 0xcccc000042444e48, 0x0), // pm_dsource6
    GroupRow::of(98, 2061, 0x0, 0xcccc00004c484c44, 0x0), // pm_dsource7
    GroupRow::of(99, 2073, 0x0, 0xc0c00000240fe42, 0x0), // pm_dsource8
    GroupRow::of(100, 2085, 0x0, 0xc000000040fef6f0, 0x0), // pm_dsource9
    GroupRow::of(101, 1923, 0x0, 0xcccc000042444444, 0x0), // pm_dsource10
    GroupRow::of(102, 1936, 0x0, 0xc000000040fefefa, 0x0), // pm_dsource11
    GroupRow::of(103, 1949, 0x0, 0xcccc000042424242, 0x0), // pm_dsource12
    GroupRow::of(104, 1962, 0x0, 0xc0cc00005c024444, 0x0), // pm_dsource13
    GroupRow::of(105, 1975, 0x0, 0xc0cc00004a024242, 0x0), // pm_dsource14
    GroupRow::of(106, 1988, 0x0, 0xc00c00004a02f642, 0x0), // pm_dsource15
    GroupRow::of(107, 3993, 0x0, 0x4444000040404a48, 0x0), // pm_isource1
    GroupRow::of(108, 4057, 0x0, 0x4444000048424c42, 0x0), // pm_isource2
    GroupRow::of(109, 4069, 0x0, 0x444400004a484444, 0x0), // pm_isource3
    GroupRow::of(110, 4081, 0x0, 0x4444000044464646, 0x0), // pm_isource4
    GroupRow::of(111, 4093, 0x0, 0x444400004e444e48, 0x0), // pm_isource5
    GroupRow::of(112, 4105, 0x0, 0x4444000046484a48, 0x0), // pm_isource6
    GroupRow::of(113, 4117, 0x0, 0x4444000042444444, 0x0), // pm_isource7
    GroupRow::of(114, 4129, 0x0, 0x444400004c484a48, 0x0), // pm_isource8
    GroupRow::of(115, 4141, 0x0, 0x4444000046424242, 0x0), // pm_isource9
    GroupRow::of(116, 4005, 0x0, 0x440000004040021e, 0x0), // pm_isource10
    GroupRow::of(117, 4018, 0x0, 0x4440000042444a02, 0x0), // pm_isource11
    GroupRow::of(118, 4031, 0x0, 0x4400001e024444, 0x0), // pm_isource12
    GroupRow::of(119, 4044, 0x0, 0x404400004a024242, 0x0), // pm_isource13
    GroupRow::of(120, 6667, 0x0, 0xdddd000fa8acb4b8, 0x0), // pm_prefetch1
    GroupRow::of(121, 6680, 0x0, 0xdc00000cbc8066f0, 0x0), // pm_prefetch2
    GroupRow::of(122, 7655, 0x0, 0xaaaa00008082989a, 0x0), // pm_vsu0
    GroupRow::of(123, 7663, 0x0, 0xaaaa00009c9ea0a2, 0x0), // pm_vsu1
    GroupRow::of(124, 7761, 0x0, 0xaaaa000c988c8c8e, 0x0), // pm_vsu2
    GroupRow::of(125, 7823, 0x0, 0xaaa0000284868402, 0x0), // pm_vsu3
    GroupRow::of(126, 7831, 0x0, 0xaaa0000290929002, 0x0), // pm_vsu4
    GroupRow::of(127, 7839, 0x0, 0xbbb0000880808202, 0x0), // pm_vsu5
    GroupRow::of(128, 7847, 0x0, 0xaaa00008acacae02, 0x0), // pm_vsu6
    GroupRow::of(129, 7855, 0x0, 0xaaa00008bcbcbe02, 0x0), // pm_vsu7
    GroupRow::of(130, 7863, 0x0, 0xbbb000088c8c8e02, 0x0), // pm_vsu8
    GroupRow::of(131, 7871, 0x0, 0xaaaa0008a8a8aaa4, 0x0), // pm_vsu9
    GroupRow::of(132, 7671, 0x0, 0xaaa0000888888a02, 0x0), // pm_vsu10
    GroupRow::of(133, 7680, 0x0, 0xaaa0000894949602, 0x0), // pm_vsu11
    GroupRow::of(134, 7689, 0x0, 0xbbb0000888888a02, 0x0), // pm_vsu12
    GroupRow::of(135, 7698, 0x0, 0xbbb0000884848602, 0x0), // pm_vsu13
    GroupRow::of(136, 7707, 0x0, 0xaaa0000e809ca002, 0x0), // pm_vsu14
    GroupRow::of(137, 7716, 0x0, 0xbbb0000890909c02, 0x0), // pm_vsu15
    GroupRow::of(138, 7725, 0x0, 0xbbbb0008949496a0, 0x0), // pm_vsu16
    GroupRow::of(139, 7734, 0x0, 0xbbbb0000989a929e, 0x0), // pm_vsu17
    GroupRow::of(140, 7743, 0x0, 0xaaa00008b0b0b202, 0x0), // pm_vsu18
    GroupRow::of(141, 7752, 0x0, 0xaaa00008b4b4b602, 0x0), // pm_vsu19
    GroupRow::of(142, 7769, 0x0, 0xaaa00008b8b8ba02, 0x0), // pm_vsu20
    GroupRow::of(143, 7778, 0x0, 0xa000168f402bc, 0x0), // pm_vsu21
    GroupRow::of(144, 7787, 0x0, 0xcbaa000f848c8480, 0x0), // pm_vsu22
    GroupRow::of(145, 7796, 0x0, 0xaaaa000f88bc8480, 0x0), // pm_vsu23
    GroupRow::of(146, 7805, 0x0, 0xaaa0007f4bcb880, 0x0), // pm_vsu24
    GroupRow::of(147, 7814, 0x0, 0xbaaa000f8cbcb4b0, 0x0), // pm_vsu25
    GroupRow::of(148, 4593, 0x0, 0xd0000000a43e1c08, 0x0), // pm_lsu1
    GroupRow::of(149, 4601, 0x0, 0xc0200006690668e, 0x0), // pm_lsu2
    GroupRow::of(150, 4870, 0x0, 0xdddd0000989aa0a4, 0x0), // pm_lsu_lmq
    GroupRow::of(151, 5079, 0x0, 0xccc00008a0a0a202, 0x0), // pm_lsu_srq1
    GroupRow::of(152, 5091, 0x0, 0xddd0000096979c02, 0x0), // pm_lsu_srq2
    GroupRow::of(153, 5063, 0x0, 0xddd000009c9ea002, 0x0), // pm_lsu_s0_valid
    GroupRow::of(154, 5047, 0x0, 0xddd00000a19f9d02, 0x0), // pm_lsu_s0_alloc
    GroupRow::of(155, 4278, 0x0, 0xddd00008b8b8ba02, 0x0), // pm_l1_pref
    GroupRow::of(156, 4313, 0x0, 0x6600800080801e02, 0x0), // pm_l2_guess_1
    GroupRow::of(157, 4327, 0x0, 0x6600800082821e02, 0x0), // pm_l2_guess_2
    GroupRow::of(158, 5404, 0x0, 0x4000000f0801602, 0x0), // pm_misc1
    GroupRow::of(159, 5433, 0x0, 0x2000000080f8f81e, 0x0), // pm_misc2
    GroupRow::of(160, 5442, 0x0, 0xf20af2f2, 0x0), // pm_misc3
    GroupRow::of(161, 5451, 0x0, 0xc1a1e1c, 0x0), // pm_misc4
    GroupRow::of(162, 5460, 0x0, 0x44000040aaea4f6, 0x0), // pm_misc5
    GroupRow::of(163, 5469, 0x0, 0x444000028c8e8c02, 0x0), // pm_misc6
    GroupRow::of(164, 5478, 0x0, 0x380a1e66, 0x0), // pm_misc7
    GroupRow::of(165, 5487, 0x0, 0x40000000a6f8f6f6, 0x0), // pm_misc8
    GroupRow::of(166, 5496, 0x0, 0x22c000008486a8f6, 0x0), // pm_misc9
    GroupRow::of(167, 5413, 0x0, 0xdd400061aa8b884, 0x0), // pm_misc10
    GroupRow::of(168, 5423, 0x0, 0xf41e0402, 0x0), // pm_misc11
    GroupRow::of(169, 5505, 0x0, 0x2f0f8f8, 0x0), // pm_misc_12
    GroupRow::of(170, 5516, 0x0, 0xf8f0fcf6, 0x0), // pm_misc_13
    GroupRow::of(171, 5527, 0x0, 0x1e1e0266, 0x0), // pm_misc_14
    GroupRow::of(172, 7462, 0x0, 0xd00000001e9402, 0x0), // pm_suspend
    GroupRow::of(173, 3974, 0x0, 0x141e1402, 0x0), // pm_iops
    GroupRow::of(174, 7473, 0x0, 0xd0200000941e9a02, 0x0), // pm_sync
    GroupRow::of(175, 7157, 0x0, 0x22200041ea4a4a6, 0x0), // pm_seg
    GroupRow::of(176, 4452, 0x0, 0xfff000008080801e, 0x0), // pm_l3_hit
    GroupRow::of(177, 7177, 0x0, 0x5555000080828486, 0x0), // pm_shl
    GroupRow::of(178, 4462, 0x0, 0xdddf0002acaeac82, 0x0), // pm_l3_pref
    GroupRow::of(179, 4446, 0x0, 0xffff000082828280, 0x0), // pm_l3
    GroupRow::of(180, 7426, 0x0, 0xddd00041eb4b4b6, 0x0), // pm_streams1
    GroupRow::of(181, 7438, 0x0, 0xddd00041ebcbcbe, 0x0), // pm_streams2
    GroupRow::of(182, 7450, 0x0, 0xdddd0004b0a8a8aa, 0x0), // pm_streams3
    GroupRow::of(183, 4473, 0x0, 0xcc0c000194961e94, 0x0), // pm_larx
    GroupRow::of(184, 4481, 0x0, 0xccc00041e848486, 0x0), // pm_ldf
    GroupRow::of(185, 4488, 0x0, 0xccc00041e88888a, 0x0), // pm_ldx
    GroupRow::of(186, 4341, 0x0, 0x66f000008082801e, 0x0), // pm_l2_ld_st
    GroupRow::of(187, 7407, 0x0, 0xcccc000c94ac989a, 0x0), // pm_stcx
    GroupRow::of(188, 941, 0x0, 0x55cc00008a88989a, 0x0), // pm_btac
    GroupRow::of(189, 812, 0x0, 0x44000000b8ba1e02, 0x0), // pm_br_bc
    GroupRow::of(190, 3528, 0x0, 0xf0f21602, 0x0), // pm_group190
    GroupRow::of(191, 4353, 0x0, 0x6666000c80808280, 0x0), // pm_l2_misc1
    GroupRow::of(192, 4365, 0x0, 0x660000021e8080, 0x0), // pm_l2_misc2
    GroupRow::of(193, 4377, 0x0, 0x608000021e82fa, 0x0), // pm_l2_misc3
    GroupRow::of(194, 4389, 0x0, 0x666000021e8282, 0x0), // pm_l2_misc4
    GroupRow::of(195, 4401, 0x0, 0x608000021e80fa, 0x0), // pm_l2_misc5
    GroupRow::of(196, 4413, 0x0, 0x6600002f41e80, 0x0), // pm_l2_misc6
    GroupRow::of(197, 3926, 0x0, 0x4400000f6bcbe02, 0x0), // pm_ierat
    GroupRow::of(198, 1492, 0x0, 0x2200000090a81e02, 0x0), // pm_disp_clb
    GroupRow::of(199, 1893, 0x0, 0x1e060802, 0x0), // pm_dpu
    GroupRow::of(200, 1326, 0x0, 0x8f41ef4, 0x0), // pm_cpu_util
    GroupRow::of(201, 6542, 0x0, 0x10101010, 0x0), // pm_overflow1
    GroupRow::of(202, 6555, 0x0, 0x24102410, 0x0), // pm_overflow2
    GroupRow::of(203, 7138, 0x0, 0x20f42002, 0x0), // pm_rewind
    GroupRow::of(204, 7148, 0x0, 0x22f42202, 0x0), // pm_saved
    GroupRow::of(205, 7568, 0x0, 0x22d000008a96b202, 0x0), // pm_tlbie
    GroupRow::of(206, 3870, 0x0, 0xf6fcf0f0, 0x0), // pm_id_miss_erat_l1
    GroupRow::of(207, 3889, 0x0, 0x1ef6fcfc, 0x0), // pm_id_miss_erat_tlab
    GroupRow::of(208, 1168, 0x0, 0xfaf41ef4, 0x0), // pm_compat_utilization1
    GroupRow::of(209, 1191, 0x0, 0xf4f41efa, 0x0), // pm_compat_utilization2
    GroupRow::of(210, 965, 0x0, 0xf2f4f2f2, 0x0), // pm_compat_cpi_1plus_ppc
    GroupRow::of(211, 1045, 0x0, 0x2f0f0f0, 0x0), // pm_compat_l1_dcache_load_store_miss
    GroupRow::of(212, 1021, 0x0, 0x2fef6f0, 0x0), // pm_compat_l1_cache_load
    GroupRow::of(213, 989, 0x0, 0xf6fc02fc, 0x0), // pm_compat_instruction_directory
    GroupRow::of(214, 1150, 0x0, 0x0, 0x0), // pm_compat_suspend
    GroupRow::of(215, 1081, 0x0, 0x2f8f81e, 0x0), // pm_compat_misc_events1
    GroupRow::of(216, 1104, 0x0, 0xf0f2f4f8, 0x0), // pm_compat_misc_events2
    GroupRow::of(217, 1127, 0x0, 0xf8f21ef6, 0x0), // pm_compat_misc_events3
    GroupRow::of(218, 5621, 0x0, 0x36363602, 0x1), // pm_mrk_br
    GroupRow::of(219, 5737, 0x0, 0xddd000004e424402, 0x1), // pm_mrk_dsource1
    GroupRow::of(220, 5787, 0x0, 0xd00d000040200248, 0x1), // pm_mrk_dsource2
    GroupRow::of(221, 5803, 0x0, 0xd0dd000044024642, 0x1), // pm_mrk_dsource3
    GroupRow::of(222, 5819, 0x0, 0xddd0000042444202, 0x1), // pm_mrk_dsource4
    GroupRow::of(223, 5835, 0x0, 0xd0d0000040244e02, 0x1), // pm_mrk_dsource5
    GroupRow::of(224, 5851, 0x0, 0xdd00000048480220, 0x1), // pm_mrk_dsource6
    GroupRow::of(225, 5867, 0x0, 0xd000000044260226, 0x1), // pm_mrk_dsource7
    GroupRow::of(226, 5883, 0x0, 0xd000000042280228, 0x1), // pm_mrk_dsource8
    GroupRow::of(227, 5899, 0x0, 0xd00000022a4c2a, 0x1), // pm_mrk_dsource9
    GroupRow::of(228, 5753, 0x0, 0xd00000022c422c, 0x1), // pm_mrk_dsource10
    GroupRow::of(229, 5770, 0x0, 0x3f2e0224, 0x1), // pm_mrk_dsource11
    GroupRow::of(230, 6101, 0x0, 0xdd0000008486021e, 0x1), // pm_mrk_lsu_flush1
    GroupRow::of(231, 6119, 0x0, 0xdd0000021e888a, 0x1), // pm_mrk_lsu_flush2
    GroupRow::of(232, 6360, 0x0, 0xdd000000828c0264, 0x1), // pm_mrk_rejects
    GroupRow::of(233, 6048, 0x0, 0x32303002, 0x1), // pm_mrk_inst
    GroupRow::of(234, 6407, 0x0, 0x34343402, 0x1), // pm_mrk_st
    GroupRow::of(235, 5932, 0x0, 0xddd0000025e5e5e, 0x1), // pm_mrk_dtlb_miss1
    GroupRow::of(236, 5950, 0x0, 0xddd000005e5e5e02, 0x1), // pm_mrk_dtlb_miss2
    GroupRow::of(237, 5649, 0x0, 0xddd0000025c5c5c, 0x1), // pm_mrk_derat_miss1
    GroupRow::of(238, 5668, 0x0, 0xddd000005c5c5c02, 0x1), // pm_mrk_derat_miss2
    GroupRow::of(239, 6253, 0x0, 0xd000003e025a3e, 0x1), // pm_mrk_misc_miss
    GroupRow::of(240, 6282, 0x0, 0xddd000002525656, 0x1), // pm_mrk_pteg1
    GroupRow::of(241, 6295, 0x0, 0xddd0000050545202, 0x1), // pm_mrk_pteg2
    GroupRow::of(242, 6308, 0x0, 0xddd000002565654, 0x1), // pm_mrk_pteg3
    GroupRow::of(243, 6321, 0x0, 0xdd0d000054500258, 0x1), // pm_mrk_pteg4
    GroupRow::of(244, 6334, 0x0, 0xdd0d000052580252, 0x1), // pm_mrk_pteg5
    GroupRow::of(245, 6149, 0x0, 0xd00000008e023a34, 0x1), // pm_mrk_misc1
    GroupRow::of(246, 6162, 0x0, 0x2383a32, 0x1), // pm_mrk_misc2
    GroupRow::of(247, 6175, 0x0, 0xd00000023a8032, 0x1), // pm_mrk_misc3
    GroupRow::of(248, 6188, 0x0, 0x3c023238, 0x1), // pm_mrk_misc4
    GroupRow::of(249, 6201, 0x0, 0x3d323f02, 0x1), // pm_mrk_misc5
    GroupRow::of(250, 6214, 0x0, 0x30f40230, 0x1), // pm_mrk_misc6
    GroupRow::of(251, 6227, 0x0, 0xd000000082026464, 0x1), // pm_mrk_misc7
    GroupRow::of(252, 6240, 0x0, 0x1e1e0232, 0x1), // pm_mrk_misc8
    GroupRow::of(253, 7716, 0x0, 0xaaaa000f809ca098, 0x0), // pm_vsu15
    GroupRow::of(254, 4256, 0x0, 0xc000102f0f080, 0x0), // pm_l1_dcache_accesses
    GroupRow::of(255, 4502, 0x0, 0xc0000202f080f0, 0x0), // pm_loads_and_stores
];

#[rustfmt::skip]
pub static PRESET_EVENTS: [EventRow; 14] = [
    EventRow::of(18, 0x10068, 0x01, false, 0), // PM_BRU_FIN
    EventRow::of(20, 0x400f6, 0x08, false, 2), // PM_BR_MPRED
    EventRow::of(39, 0x4000a, 0x08, false, 5), // PM_CMPLU_STALL
    EventRow::of(57, 0x1e, 0x0f, false, 6), // PM_CYC
    EventRow::of(173, 0x300fc, 0x04, false, 23), // PM_DTLB_MISS
    EventRow::of(209, 0x100f4, 0x01, false, 26), // PM_FLOP
    EventRow::of(325, 0x100f8, 0x01, false, 29), // PM_GCT_NOSLOT_CYC
    EventRow::of(391, 0x2, 0x0f, false, 32), // PM_INST_CMPL
    EventRow::of(451, 0x400fc, 0x08, false, 53), // PM_ITLB_MISS
    EventRow::of(455, 0x200fc, 0x02, false, 56), // PM_L1_ICACHE_MISS
    EventRow::of(620, 0x400f0, 0x08, false, 59), // PM_LD_MISS_L1
    EventRow::of(624, 0xc880, 0x0f, false, 64), // PM_LD_REF_L1
    EventRow::of(1019, 0x200f4, 0x22, false, 68), // PM_RUN_CYC
    EventRow::of(1050, 0x300f0, 0x04, false, 103), // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_MEMBERS: [Member; 106] = [
    [1, 0x01], [21, 0x01], // PM_BRU_FIN
    [1, 0x08], [23, 0x08], [32, 0x08], // PM_BR_MPRED
    [17, 0x08], // PM_CMPLU_STALL
    [0, 0x01], [6, 0x08], [8, 0x02], [10, 0x04], [11, 0x02], [12, 0x02], [13, 0x08], [14, 0x02], // PM_CYC
    [15, 0x08], [19, 0x01], [22, 0x02], [24, 0x03], [25, 0x04], [27, 0x01], [28, 0x04], [31, 0x08], // PM_CYC
    [32, 0x04], // PM_CYC
    [2, 0x04], [23, 0x04], [27, 0x04], // PM_DTLB_MISS
    [16, 0x01], [22, 0x01], [28, 0x01], // PM_FLOP
    [13, 0x01], [23, 0x01], [32, 0x01], // PM_GCT_NOSLOT_CYC
    [0, 0x08], [3, 0x01], [5, 0x04], [6, 0x04], [9, 0x04], [10, 0x08], [11, 0x08], [12, 0x01], // PM_INST_CMPL
    [14, 0x04], [15, 0x04], [18, 0x02], [19, 0x02], [21, 0x04], [22, 0x08], [24, 0x04], [25, 0x01], // PM_INST_CMPL
    [29, 0x01], [30, 0x04], [31, 0x01], [33, 0x01], [34, 0x01], // PM_INST_CMPL
    [2, 0x08], [27, 0x08], [30, 0x08], // PM_ITLB_MISS
    [15, 0x02], [26, 0x02], [30, 0x02], // PM_L1_ICACHE_MISS
    [4, 0x08], [20, 0x08], [26, 0x08], [29, 0x08], [34, 0x08], // PM_LD_MISS_L1
    [7, 0x01], [20, 0x02], [33, 0x08], [34, 0x04], // PM_LD_REF_L1
    [0, 0x22], [1, 0x20], [2, 0x20], [3, 0x20], [4, 0x20], [5, 0x20], [6, 0x20], [7, 0x20], // PM_RUN_CYC
    [8, 0x20], [9, 0x22], [10, 0x20], [11, 0x20], [12, 0x20], [13, 0x20], [14, 0x20], [15, 0x20], // PM_RUN_CYC
    [16, 0x20], [17, 0x20], [18, 0x20], [19, 0x20], [20, 0x20], [21, 0x22], [22, 0x20], [23, 0x20], // PM_RUN_CYC
    [24, 0x20], [25, 0x22], [26, 0x20], [27, 0x20], [28, 0x22], [29, 0x20], [30, 0x20], [31, 0x20], // PM_RUN_CYC
    [32, 0x20], [33, 0x20], [34, 0x20], // PM_RUN_CYC
    [26, 0x04], [29, 0x04], [33, 0x04], // PM_ST_MISS_L1
];

#[rustfmt::skip]
pub static PRESET_GROUPS: [GroupRow; 35] = [
    GroupRow::of(0, 7577, 0x0, 0x1ef4f202, 0x0), // pm_utilization
    GroupRow::of(3, 853, 0x0, 0x40000068049cf6, 0x0), // pm_branch3
    GroupRow::of(11, 7545, 0x0, 0x500000008866fcfc, 0x0), // pm_tlb_miss
    GroupRow::of(14, 1449, 0x0, 0xccc0000025c5c5c, 0x0), // pm_derat_miss2
    GroupRow::of(15, 5551, 0x0, 0xd0c0000090fe5af0, 0x0), // pm_misc_miss1
    GroupRow::of(18, 5593, 0x0, 0xd4000000904802fa, 0x0), // pm_misc_miss4
    GroupRow::of(29, 6749, 0x0, 0xcc0000005050021e, 0x0), // pm_pteg10
    GroupRow::of(34, 113, 0x0, 0xcccd0008808082a6, 0x0), // pm_L1_ref
    GroupRow::of(37, 2919, 0x0, 0x20000000821e12f8, 0x0), // pm_flush
    GroupRow::of(51, 3376, 0x0, 0x4f40204, 0x0), // pm_fxu2
    GroupRow::of(53, 3392, 0x0, 0xe0e1e02, 0x0), // pm_fxu4
    GroupRow::of(55, 309, 0x0, 0x60606000821e8002, 0x0), // pm_L2_RC
    GroupRow::of(58, 575, 0x0, 0x662000021e8282, 0x0), // pm_L2_ldst_2
    GroupRow::of(72, 3420, 0x0, 0x400000f808861e, 0x0), // pm_gct1
    GroupRow::of(81, 1704, 0x0, 0xf21e02f2, 0x0), // pm_dispatch2
    GroupRow::of(84, 3830, 0x0, 0xf6fc021e, 0x0), // pm_ic_miss
    GroupRow::of(88, 1270, 0x0, 0xf4183e12, 0x0), // pm_cpi_stack4
    GroupRow::of(89, 1284, 0x0, 0x281c3f0a, 0x0), // pm_cpi_stack5
    GroupRow::of(104, 1962, 0x0, 0xc0cc00005c024444, 0x0), // pm_dsource13
    GroupRow::of(118, 4031, 0x0, 0x4400001e024444, 0x0), // pm_isource12
    GroupRow::of(121, 6680, 0x0, 0xdc00000cbc8066f0, 0x0), // pm_prefetch2
    GroupRow::of(143, 7778, 0x0, 0xa000168f402bc, 0x0), // pm_vsu21
    GroupRow::of(168, 5423, 0x0, 0xf41e0402, 0x0), // pm_misc11
    GroupRow::of(170, 5516, 0x0, 0xf8f0fcf6, 0x0), // pm_misc_13
    GroupRow::of(171, 5527, 0x0, 0x1e1e0266, 0x0), // pm_misc_14
    GroupRow::of(196, 4413, 0x0, 0x6600002f41e80, 0x0), // pm_l2_misc6
    GroupRow::of(206, 3870, 0x0, 0xf6fcf0f0, 0x0), // pm_id_miss_erat_l1
    GroupRow::of(207, 3889, 0x0, 0x1ef6fcfc, 0x0), // pm_id_miss_erat_tlab
    GroupRow::of(209, 1191, 0x0, 0xf4f41efa, 0x0), // pm_compat_utilization2
    GroupRow::of(211, 1045, 0x0, 0x2f0f0f0, 0x0), // pm_compat_l1_dcache_load_store_miss
    GroupRow::of(213, 989, 0x0, 0xf6fc02fc, 0x0), // pm_compat_instruction_directory
    GroupRow::of(215, 1081, 0x0, 0x2f8f81e, 0x0), // pm_compat_misc_events1
    GroupRow::of(217, 1127, 0x0, 0xf8f21ef6, 0x0), // pm_compat_misc_events3
    GroupRow::of(254, 4256, 0x0, 0xc000102f0f080, 0x0), // pm_l1_dcache_accesses
    GroupRow::of(255, 4502, 0x0, 0xc0000202f080f0, 0x0), // pm_loads_and_stores
];
