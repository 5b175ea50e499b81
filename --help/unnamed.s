fof(start,axiom,p(c0),file('Problems/unnamed.p',start)).
fof(leaf0,axiom,![Y]: (p(c1) | ~p(Y) | c0 != Y),file('Problems/unnamed.p',unknown)).
fof(next0,plain,p(c1),inference(resolution,[status(thm)],[start,leaf0])).
fof(leaf1,axiom,![Y]: (p(c2) | ~p(Y) | c1 != Y),file('Problems/unnamed.p',unknown)).
fof(next1,plain,p(c2),inference(resolution,[status(thm)],[next0,leaf1])).
fof(leaf2,axiom,![Y]: (p(c3) | ~p(Y) | c2 != Y),file('Problems/unnamed.p',unknown)).
fof(next2,plain,p(c3),inference(resolution,[status(thm)],[next1,leaf2])).
fof(leaf3,axiom,![Y]: (p(c4) | ~p(Y) | c3 != Y),file('Problems/unnamed.p',unknown)).
fof(next3,plain,p(c4),inference(resolution,[status(thm)],[next2,leaf3])).
fof(leaf4,axiom,![Y]: (p(c5) | ~p(Y) | c4 != Y),file('Problems/unnamed.p',unknown)).
fof(next4,plain,p(c5),inference(resolution,[status(thm)],[next3,leaf4])).
fof(leaf5,axiom,![Y]: (p(c6) | ~p(Y) | c5 != Y),file('Problems/unnamed.p',unknown)).
fof(next5,plain,p(c6),inference(resolution,[status(thm)],[next4,leaf5])).
fof(leaf6,axiom,![Y]: (p(c7) | ~p(Y) | c6 != Y),file('Problems/unnamed.p',unknown)).
fof(next6,plain,p(c7),inference(resolution,[status(thm)],[next5,leaf6])).
fof(leaf7,axiom,![Y]: (p(c8) | ~p(Y) | c7 != Y),file('Problems/unnamed.p',unknown)).
fof(next7,plain,p(c8),inference(resolution,[status(thm)],[next6,leaf7])).
fof(leaf8,axiom,![Y]: (p(c9) | ~p(Y) | c8 != Y),file('Problems/unnamed.p',unknown)).
fof(next8,plain,p(c9),inference(resolution,[status(thm)],[next7,leaf8])).
fof(leaf9,axiom,![Y]: (p(c10) | ~p(Y) | c9 != Y),file('Problems/unnamed.p',unknown)).
fof(next9,plain,p(c10),inference(resolution,[status(thm)],[next8,leaf9])).
fof(leaf10,axiom,![Y]: (p(c11) | ~p(Y) | c10 != Y),file('Problems/unnamed.p',unknown)).
fof(next10,plain,p(c11),inference(resolution,[status(thm)],[next9,leaf10])).
fof(leaf11,axiom,![Y]: (p(c12) | ~p(Y) | c11 != Y),file('Problems/unnamed.p',unknown)).
fof(next11,plain,p(c12),inference(resolution,[status(thm)],[next10,leaf11])).
fof(leaf12,axiom,![Y]: (p(c13) | ~p(Y) | c12 != Y),file('Problems/unnamed.p',unknown)).
fof(next12,plain,p(c13),inference(resolution,[status(thm)],[next11,leaf12])).
fof(leaf13,axiom,![Y]: (p(c14) | ~p(Y) | c13 != Y),file('Problems/unnamed.p',unknown)).
fof(next13,plain,p(c14),inference(resolution,[status(thm)],[next12,leaf13])).
fof(leaf14,axiom,![Y]: (p(c15) | ~p(Y) | c14 != Y),file('Problems/unnamed.p',unknown)).
fof(next14,plain,p(c15),inference(resolution,[status(thm)],[next13,leaf14])).
fof(leaf15,axiom,![Y]: (p(c16) | ~p(Y) | c15 != Y),file('Problems/unnamed.p',unknown)).
fof(next15,plain,p(c16),inference(resolution,[status(thm)],[next14,leaf15])).
fof(leaf16,axiom,![Y]: (p(c17) | ~p(Y) | c16 != Y),file('Problems/unnamed.p',unknown)).
fof(next16,plain,p(c17),inference(resolution,[status(thm)],[next15,leaf16])).
fof(leaf17,axiom,![Y]: (p(c18) | ~p(Y) | c17 != Y),file('Problems/unnamed.p',unknown)).
fof(next17,plain,p(c18),inference(resolution,[status(thm)],[next16,leaf17])).
fof(leaf18,axiom,![Y]: (p(c19) | ~p(Y) | c18 != Y),file('Problems/unnamed.p',unknown)).
fof(next18,plain,p(c19),inference(resolution,[status(thm)],[next17,leaf18])).
fof(leaf19,axiom,![Y]: (p(c20) | ~p(Y) | c19 != Y),file('Problems/unnamed.p',unknown)).
fof(next19,plain,p(c20),inference(resolution,[status(thm)],[next18,leaf19])).
fof(leaf20,axiom,![Y]: (p(c21) | ~p(Y) | c20 != Y),file('Problems/unnamed.p',unknown)).
fof(next20,plain,p(c21),inference(resolution,[status(thm)],[next19,leaf20])).
fof(leaf21,axiom,![Y]: (p(c22) | ~p(Y) | c21 != Y),file('Problems/unnamed.p',unknown)).
fof(next21,plain,p(c22),inference(resolution,[status(thm)],[next20,leaf21])).
fof(leaf22,axiom,![Y]: (p(c23) | ~p(Y) | c22 != Y),file('Problems/unnamed.p',unknown)).
fof(next22,plain,p(c23),inference(resolution,[status(thm)],[next21,leaf22])).
fof(leaf23,axiom,![Y]: (p(c24) | ~p(Y) | c23 != Y),file('Problems/unnamed.p',unknown)).
fof(next23,plain,p(c24),inference(resolution,[status(thm)],[next22,leaf23])).
fof(leaf24,axiom,![Y]: (p(c25) | ~p(Y) | c24 != Y),file('Problems/unnamed.p',unknown)).
fof(next24,plain,p(c25),inference(resolution,[status(thm)],[next23,leaf24])).
fof(leaf25,axiom,![Y]: (p(c26) | ~p(Y) | c25 != Y),file('Problems/unnamed.p',unknown)).
fof(next25,plain,p(c26),inference(resolution,[status(thm)],[next24,leaf25])).
fof(leaf26,axiom,![Y]: (p(c27) | ~p(Y) | c26 != Y),file('Problems/unnamed.p',unknown)).
fof(next26,plain,p(c27),inference(resolution,[status(thm)],[next25,leaf26])).
fof(leaf27,axiom,![Y]: (p(c28) | ~p(Y) | c27 != Y),file('Problems/unnamed.p',unknown)).
fof(next27,plain,p(c28),inference(resolution,[status(thm)],[next26,leaf27])).
fof(leaf28,axiom,![Y]: (p(c29) | ~p(Y) | c28 != Y),file('Problems/unnamed.p',unknown)).
fof(next28,plain,p(c29),inference(resolution,[status(thm)],[next27,leaf28])).
fof(leaf29,axiom,![Y]: (p(c30) | ~p(Y) | c29 != Y),file('Problems/unnamed.p',unknown)).
fof(next29,plain,p(c30),inference(resolution,[status(thm)],[next28,leaf29])).
fof(leaf30,axiom,![Y]: (p(c31) | ~p(Y) | c30 != Y),file('Problems/unnamed.p',unknown)).
fof(next30,plain,p(c31),inference(resolution,[status(thm)],[next29,leaf30])).
fof(leaf31,axiom,![Y]: (p(c32) | ~p(Y) | c31 != Y),file('Problems/unnamed.p',unknown)).
fof(next31,plain,p(c32),inference(resolution,[status(thm)],[next30,leaf31])).
fof(leaf32,axiom,![Y]: (p(c33) | ~p(Y) | c32 != Y),file('Problems/unnamed.p',unknown)).
fof(next32,plain,p(c33),inference(resolution,[status(thm)],[next31,leaf32])).
fof(leaf33,axiom,![Y]: (p(c34) | ~p(Y) | c33 != Y),file('Problems/unnamed.p',unknown)).
fof(next33,plain,p(c34),inference(resolution,[status(thm)],[next32,leaf33])).
fof(leaf34,axiom,![Y]: (p(c35) | ~p(Y) | c34 != Y),file('Problems/unnamed.p',unknown)).
fof(next34,plain,p(c35),inference(resolution,[status(thm)],[next33,leaf34])).
fof(leaf35,axiom,![Y]: (p(c36) | ~p(Y) | c35 != Y),file('Problems/unnamed.p',unknown)).
fof(next35,plain,p(c36),inference(resolution,[status(thm)],[next34,leaf35])).
fof(leaf36,axiom,![Y]: (p(c37) | ~p(Y) | c36 != Y),file('Problems/unnamed.p',unknown)).
fof(next36,plain,p(c37),inference(resolution,[status(thm)],[next35,leaf36])).
fof(leaf37,axiom,![Y]: (p(c38) | ~p(Y) | c37 != Y),file('Problems/unnamed.p',unknown)).
fof(next37,plain,p(c38),inference(resolution,[status(thm)],[next36,leaf37])).
fof(leaf38,axiom,![Y]: (p(c39) | ~p(Y) | c38 != Y),file('Problems/unnamed.p',unknown)).
fof(next38,plain,p(c39),inference(resolution,[status(thm)],[next37,leaf38])).
fof(leaf39,axiom,![Y]: (p(c40) | ~p(Y) | c39 != Y),file('Problems/unnamed.p',unknown)).
fof(next39,plain,p(c40),inference(resolution,[status(thm)],[next38,leaf39])).
fof(leaf40,axiom,![Y]: (p(c41) | ~p(Y) | c40 != Y),file('Problems/unnamed.p',unknown)).
fof(next40,plain,p(c41),inference(resolution,[status(thm)],[next39,leaf40])).
fof(leaf41,axiom,![Y]: (p(c42) | ~p(Y) | c41 != Y),file('Problems/unnamed.p',unknown)).
fof(next41,plain,p(c42),inference(resolution,[status(thm)],[next40,leaf41])).
fof(leaf42,axiom,![Y]: (p(c43) | ~p(Y) | c42 != Y),file('Problems/unnamed.p',unknown)).
fof(next42,plain,p(c43),inference(resolution,[status(thm)],[next41,leaf42])).
fof(leaf43,axiom,![Y]: (p(c44) | ~p(Y) | c43 != Y),file('Problems/unnamed.p',unknown)).
fof(next43,plain,p(c44),inference(resolution,[status(thm)],[next42,leaf43])).
fof(leaf44,axiom,![Y]: (p(c45) | ~p(Y) | c44 != Y),file('Problems/unnamed.p',unknown)).
fof(next44,plain,p(c45),inference(resolution,[status(thm)],[next43,leaf44])).
fof(leaf45,axiom,![Y]: (p(c46) | ~p(Y) | c45 != Y),file('Problems/unnamed.p',unknown)).
fof(next45,plain,p(c46),inference(resolution,[status(thm)],[next44,leaf45])).
fof(leaf46,axiom,![Y]: (p(c47) | ~p(Y) | c46 != Y),file('Problems/unnamed.p',unknown)).
fof(next46,plain,p(c47),inference(resolution,[status(thm)],[next45,leaf46])).
fof(leaf47,axiom,![Y]: (p(c48) | ~p(Y) | c47 != Y),file('Problems/unnamed.p',unknown)).
fof(next47,plain,p(c48),inference(resolution,[status(thm)],[next46,leaf47])).
fof(leaf48,axiom,![Y]: (p(c49) | ~p(Y) | c48 != Y),file('Problems/unnamed.p',unknown)).
fof(next48,plain,p(c49),inference(resolution,[status(thm)],[next47,leaf48])).
fof(leaf49,axiom,![Y]: (p(c50) | ~p(Y) | c49 != Y),file('Problems/unnamed.p',unknown)).
fof(next49,plain,p(c50),inference(resolution,[status(thm)],[next48,leaf49])).
fof(leaf50,axiom,![Y]: (p(c51) | ~p(Y) | c50 != Y),file('Problems/unnamed.p',unknown)).
fof(next50,plain,p(c51),inference(resolution,[status(thm)],[next49,leaf50])).
fof(leaf51,axiom,![Y]: (p(c52) | ~p(Y) | c51 != Y),file('Problems/unnamed.p',unknown)).
fof(next51,plain,p(c52),inference(resolution,[status(thm)],[next50,leaf51])).
fof(leaf52,axiom,![Y]: (p(c53) | ~p(Y) | c52 != Y),file('Problems/unnamed.p',unknown)).
fof(next52,plain,p(c53),inference(resolution,[status(thm)],[next51,leaf52])).
fof(leaf53,axiom,![Y]: (p(c54) | ~p(Y) | c53 != Y),file('Problems/unnamed.p',unknown)).
fof(next53,plain,p(c54),inference(resolution,[status(thm)],[next52,leaf53])).
fof(leaf54,axiom,![Y]: (p(c55) | ~p(Y) | c54 != Y),file('Problems/unnamed.p',unknown)).
fof(next54,plain,p(c55),inference(resolution,[status(thm)],[next53,leaf54])).
fof(leaf55,axiom,![Y]: (p(c56) | ~p(Y) | c55 != Y),file('Problems/unnamed.p',unknown)).
fof(next55,plain,p(c56),inference(resolution,[status(thm)],[next54,leaf55])).
fof(leaf56,axiom,![Y]: (p(c57) | ~p(Y) | c56 != Y),file('Problems/unnamed.p',unknown)).
fof(next56,plain,p(c57),inference(resolution,[status(thm)],[next55,leaf56])).
fof(leaf57,axiom,![Y]: (p(c58) | ~p(Y) | c57 != Y),file('Problems/unnamed.p',unknown)).
fof(next57,plain,p(c58),inference(resolution,[status(thm)],[next56,leaf57])).
fof(leaf58,axiom,![Y]: (p(c59) | ~p(Y) | c58 != Y),file('Problems/unnamed.p',unknown)).
fof(next58,plain,p(c59),inference(resolution,[status(thm)],[next57,leaf58])).
fof(leaf59,axiom,![Y]: (p(c60) | ~p(Y) | c59 != Y),file('Problems/unnamed.p',unknown)).
fof(next59,plain,p(c60),inference(resolution,[status(thm)],[next58,leaf59])).
fof(leaf60,axiom,![Y]: (p(c61) | ~p(Y) | c60 != Y),file('Problems/unnamed.p',unknown)).
fof(next60,plain,p(c61),inference(resolution,[status(thm)],[next59,leaf60])).
fof(leaf61,axiom,![Y]: (p(c62) | ~p(Y) | c61 != Y),file('Problems/unnamed.p',unknown)).
fof(next61,plain,p(c62),inference(resolution,[status(thm)],[next60,leaf61])).
fof(leaf62,axiom,![Y]: (p(c63) | ~p(Y) | c62 != Y),file('Problems/unnamed.p',unknown)).
fof(next62,plain,p(c63),inference(resolution,[status(thm)],[next61,leaf62])).
fof(leaf63,axiom,![Y]: (p(c64) | ~p(Y) | c63 != Y),file('Problems/unnamed.p',unknown)).
fof(next63,plain,p(c64),inference(resolution,[status(thm)],[next62,leaf63])).
fof(leaf64,axiom,![Y]: (p(c65) | ~p(Y) | c64 != Y),file('Problems/unnamed.p',unknown)).
fof(next64,plain,p(c65),inference(resolution,[status(thm)],[next63,leaf64])).
fof(leaf65,axiom,![Y]: (p(c66) | ~p(Y) | c65 != Y),file('Problems/unnamed.p',unknown)).
fof(next65,plain,p(c66),inference(resolution,[status(thm)],[next64,leaf65])).
fof(leaf66,axiom,![Y]: (p(c67) | ~p(Y) | c66 != Y),file('Problems/unnamed.p',unknown)).
fof(next66,plain,p(c67),inference(resolution,[status(thm)],[next65,leaf66])).
fof(leaf67,axiom,![Y]: (p(c68) | ~p(Y) | c67 != Y),file('Problems/unnamed.p',unknown)).
fof(next67,plain,p(c68),inference(resolution,[status(thm)],[next66,leaf67])).
fof(leaf68,axiom,![Y]: (p(c69) | ~p(Y) | c68 != Y),file('Problems/unnamed.p',unknown)).
fof(next68,plain,p(c69),inference(resolution,[status(thm)],[next67,leaf68])).
fof(leaf69,axiom,![Y]: (p(c70) | ~p(Y) | c69 != Y),file('Problems/unnamed.p',unknown)).
fof(next69,plain,p(c70),inference(resolution,[status(thm)],[next68,leaf69])).
fof(leaf70,axiom,![Y]: (p(c71) | ~p(Y) | c70 != Y),file('Problems/unnamed.p',unknown)).
fof(next70,plain,p(c71),inference(resolution,[status(thm)],[next69,leaf70])).
fof(leaf71,axiom,![Y]: (p(c72) | ~p(Y) | c71 != Y),file('Problems/unnamed.p',unknown)).
fof(next71,plain,p(c72),inference(resolution,[status(thm)],[next70,leaf71])).
fof(leaf72,axiom,![Y]: (p(c73) | ~p(Y) | c72 != Y),file('Problems/unnamed.p',unknown)).
fof(next72,plain,p(c73),inference(resolution,[status(thm)],[next71,leaf72])).
fof(leaf73,axiom,![Y]: (p(c74) | ~p(Y) | c73 != Y),file('Problems/unnamed.p',unknown)).
fof(next73,plain,p(c74),inference(resolution,[status(thm)],[next72,leaf73])).
fof(leaf74,axiom,![Y]: (p(c75) | ~p(Y) | c74 != Y),file('Problems/unnamed.p',unknown)).
fof(next74,plain,p(c75),inference(resolution,[status(thm)],[next73,leaf74])).
fof(leaf75,axiom,![Y]: (p(c76) | ~p(Y) | c75 != Y),file('Problems/unnamed.p',unknown)).
fof(next75,plain,p(c76),inference(resolution,[status(thm)],[next74,leaf75])).
fof(leaf76,axiom,![Y]: (p(c77) | ~p(Y) | c76 != Y),file('Problems/unnamed.p',unknown)).
fof(next76,plain,p(c77),inference(resolution,[status(thm)],[next75,leaf76])).
fof(leaf77,axiom,![Y]: (p(c78) | ~p(Y) | c77 != Y),file('Problems/unnamed.p',unknown)).
fof(next77,plain,p(c78),inference(resolution,[status(thm)],[next76,leaf77])).
fof(leaf78,axiom,![Y]: (p(c79) | ~p(Y) | c78 != Y),file('Problems/unnamed.p',unknown)).
fof(next78,plain,p(c79),inference(resolution,[status(thm)],[next77,leaf78])).
fof(leaf79,axiom,![Y]: (p(c80) | ~p(Y) | c79 != Y),file('Problems/unnamed.p',unknown)).
fof(next79,plain,p(c80),inference(resolution,[status(thm)],[next78,leaf79])).
fof(leaf80,axiom,![Y]: (p(c81) | ~p(Y) | c80 != Y),file('Problems/unnamed.p',unknown)).
fof(next80,plain,p(c81),inference(resolution,[status(thm)],[next79,leaf80])).
fof(leaf81,axiom,![Y]: (p(c82) | ~p(Y) | c81 != Y),file('Problems/unnamed.p',unknown)).
fof(next81,plain,p(c82),inference(resolution,[status(thm)],[next80,leaf81])).
fof(leaf82,axiom,![Y]: (p(c83) | ~p(Y) | c82 != Y),file('Problems/unnamed.p',unknown)).
fof(next82,plain,p(c83),inference(resolution,[status(thm)],[next81,leaf82])).
fof(leaf83,axiom,![Y]: (p(c84) | ~p(Y) | c83 != Y),file('Problems/unnamed.p',unknown)).
fof(next83,plain,p(c84),inference(resolution,[status(thm)],[next82,leaf83])).
fof(leaf84,axiom,![Y]: (p(c85) | ~p(Y) | c84 != Y),file('Problems/unnamed.p',unknown)).
fof(next84,plain,p(c85),inference(resolution,[status(thm)],[next83,leaf84])).
fof(leaf85,axiom,![Y]: (p(c86) | ~p(Y) | c85 != Y),file('Problems/unnamed.p',unknown)).
fof(next85,plain,p(c86),inference(resolution,[status(thm)],[next84,leaf85])).
fof(leaf86,axiom,![Y]: (p(c87) | ~p(Y) | c86 != Y),file('Problems/unnamed.p',unknown)).
fof(next86,plain,p(c87),inference(resolution,[status(thm)],[next85,leaf86])).
fof(leaf87,axiom,![Y]: (p(c88) | ~p(Y) | c87 != Y),file('Problems/unnamed.p',unknown)).
fof(next87,plain,p(c88),inference(resolution,[status(thm)],[next86,leaf87])).
fof(leaf88,axiom,![Y]: (p(c89) | ~p(Y) | c88 != Y),file('Problems/unnamed.p',unknown)).
fof(next88,plain,p(c89),inference(resolution,[status(thm)],[next87,leaf88])).
fof(leaf89,axiom,![Y]: (p(c90) | ~p(Y) | c89 != Y),file('Problems/unnamed.p',unknown)).
fof(next89,plain,p(c90),inference(resolution,[status(thm)],[next88,leaf89])).
fof(leaf90,axiom,![Y]: (p(c91) | ~p(Y) | c90 != Y),file('Problems/unnamed.p',unknown)).
fof(next90,plain,p(c91),inference(resolution,[status(thm)],[next89,leaf90])).
fof(leaf91,axiom,![Y]: (p(c92) | ~p(Y) | c91 != Y),file('Problems/unnamed.p',unknown)).
fof(next91,plain,p(c92),inference(resolution,[status(thm)],[next90,leaf91])).
fof(leaf92,axiom,![Y]: (p(c93) | ~p(Y) | c92 != Y),file('Problems/unnamed.p',unknown)).
fof(next92,plain,p(c93),inference(resolution,[status(thm)],[next91,leaf92])).
fof(leaf93,axiom,![Y]: (p(c94) | ~p(Y) | c93 != Y),file('Problems/unnamed.p',unknown)).
fof(next93,plain,p(c94),inference(resolution,[status(thm)],[next92,leaf93])).
fof(leaf94,axiom,![Y]: (p(c95) | ~p(Y) | c94 != Y),file('Problems/unnamed.p',unknown)).
fof(next94,plain,p(c95),inference(resolution,[status(thm)],[next93,leaf94])).
fof(leaf95,axiom,![Y]: (p(c96) | ~p(Y) | c95 != Y),file('Problems/unnamed.p',unknown)).
fof(next95,plain,p(c96),inference(resolution,[status(thm)],[next94,leaf95])).
fof(leaf96,axiom,![Y]: (p(c97) | ~p(Y) | c96 != Y),file('Problems/unnamed.p',unknown)).
fof(next96,plain,p(c97),inference(resolution,[status(thm)],[next95,leaf96])).
fof(leaf97,axiom,![Y]: (p(c98) | ~p(Y) | c97 != Y),file('Problems/unnamed.p',unknown)).
fof(next97,plain,p(c98),inference(resolution,[status(thm)],[next96,leaf97])).
fof(leaf98,axiom,![Y]: (p(c99) | ~p(Y) | c98 != Y),file('Problems/unnamed.p',unknown)).
fof(next98,plain,p(c99),inference(resolution,[status(thm)],[next97,leaf98])).
fof(leaf99,axiom,![Y]: (p(c100) | ~p(Y) | c99 != Y),file('Problems/unnamed.p',unknown)).
fof(next99,plain,p(c100),inference(resolution,[status(thm)],[next98,leaf99])).
fof(leaf100,axiom,![Y]: (p(c101) | ~p(Y) | c100 != Y),file('Problems/unnamed.p',unknown)).
fof(next100,plain,p(c101),inference(resolution,[status(thm)],[next99,leaf100])).
fof(leaf101,axiom,![Y]: (p(c102) | ~p(Y) | c101 != Y),file('Problems/unnamed.p',unknown)).
fof(next101,plain,p(c102),inference(resolution,[status(thm)],[next100,leaf101])).
fof(leaf102,axiom,![Y]: (p(c103) | ~p(Y) | c102 != Y),file('Problems/unnamed.p',unknown)).
fof(next102,plain,p(c103),inference(resolution,[status(thm)],[next101,leaf102])).
fof(leaf103,axiom,![Y]: (p(c104) | ~p(Y) | c103 != Y),file('Problems/unnamed.p',unknown)).
fof(next103,plain,p(c104),inference(resolution,[status(thm)],[next102,leaf103])).
fof(leaf104,axiom,![Y]: (p(c105) | ~p(Y) | c104 != Y),file('Problems/unnamed.p',unknown)).
fof(next104,plain,p(c105),inference(resolution,[status(thm)],[next103,leaf104])).
fof(leaf105,axiom,![Y]: (p(c106) | ~p(Y) | c105 != Y),file('Problems/unnamed.p',unknown)).
fof(next105,plain,p(c106),inference(resolution,[status(thm)],[next104,leaf105])).
fof(leaf106,axiom,![Y]: (p(c107) | ~p(Y) | c106 != Y),file('Problems/unnamed.p',unknown)).
fof(next106,plain,p(c107),inference(resolution,[status(thm)],[next105,leaf106])).
fof(leaf107,axiom,![Y]: (p(c108) | ~p(Y) | c107 != Y),file('Problems/unnamed.p',unknown)).
fof(next107,plain,p(c108),inference(resolution,[status(thm)],[next106,leaf107])).
fof(leaf108,axiom,![Y]: (p(c109) | ~p(Y) | c108 != Y),file('Problems/unnamed.p',unknown)).
fof(next108,plain,p(c109),inference(resolution,[status(thm)],[next107,leaf108])).
fof(leaf109,axiom,![Y]: (p(c110) | ~p(Y) | c109 != Y),file('Problems/unnamed.p',unknown)).
fof(next109,plain,p(c110),inference(resolution,[status(thm)],[next108,leaf109])).
fof(leaf110,axiom,![Y]: (p(c111) | ~p(Y) | c110 != Y),file('Problems/unnamed.p',unknown)).
fof(next110,plain,p(c111),inference(resolution,[status(thm)],[next109,leaf110])).
fof(leaf111,axiom,![Y]: (p(c112) | ~p(Y) | c111 != Y),file('Problems/unnamed.p',unknown)).
fof(next111,plain,p(c112),inference(resolution,[status(thm)],[next110,leaf111])).
fof(leaf112,axiom,![Y]: (p(c113) | ~p(Y) | c112 != Y),file('Problems/unnamed.p',unknown)).
fof(next112,plain,p(c113),inference(resolution,[status(thm)],[next111,leaf112])).
fof(leaf113,axiom,![Y]: (p(c114) | ~p(Y) | c113 != Y),file('Problems/unnamed.p',unknown)).
fof(next113,plain,p(c114),inference(resolution,[status(thm)],[next112,leaf113])).
fof(leaf114,axiom,![Y]: (p(c115) | ~p(Y) | c114 != Y),file('Problems/unnamed.p',unknown)).
fof(next114,plain,p(c115),inference(resolution,[status(thm)],[next113,leaf114])).
fof(leaf115,axiom,![Y]: (p(c116) | ~p(Y) | c115 != Y),file('Problems/unnamed.p',unknown)).
fof(next115,plain,p(c116),inference(resolution,[status(thm)],[next114,leaf115])).
fof(leaf116,axiom,![Y]: (p(c117) | ~p(Y) | c116 != Y),file('Problems/unnamed.p',unknown)).
fof(next116,plain,p(c117),inference(resolution,[status(thm)],[next115,leaf116])).
fof(leaf117,axiom,![Y]: (p(c118) | ~p(Y) | c117 != Y),file('Problems/unnamed.p',unknown)).
fof(next117,plain,p(c118),inference(resolution,[status(thm)],[next116,leaf117])).
fof(leaf118,axiom,![Y]: (p(c119) | ~p(Y) | c118 != Y),file('Problems/unnamed.p',unknown)).
fof(next118,plain,p(c119),inference(resolution,[status(thm)],[next117,leaf118])).
fof(leaf119,axiom,![Y]: (p(c120) | ~p(Y) | c119 != Y),file('Problems/unnamed.p',unknown)).
fof(next119,plain,p(c120),inference(resolution,[status(thm)],[next118,leaf119])).
fof(leaf120,axiom,![Y]: (p(c121) | ~p(Y) | c120 != Y),file('Problems/unnamed.p',unknown)).
fof(next120,plain,p(c121),inference(resolution,[status(thm)],[next119,leaf120])).
fof(leaf121,axiom,![Y]: (p(c122) | ~p(Y) | c121 != Y),file('Problems/unnamed.p',unknown)).
fof(next121,plain,p(c122),inference(resolution,[status(thm)],[next120,leaf121])).
fof(leaf122,axiom,![Y]: (p(c123) | ~p(Y) | c122 != Y),file('Problems/unnamed.p',unknown)).
fof(next122,plain,p(c123),inference(resolution,[status(thm)],[next121,leaf122])).
fof(leaf123,axiom,![Y]: (p(c124) | ~p(Y) | c123 != Y),file('Problems/unnamed.p',unknown)).
fof(next123,plain,p(c124),inference(resolution,[status(thm)],[next122,leaf123])).
fof(leaf124,axiom,![Y]: (p(c125) | ~p(Y) | c124 != Y),file('Problems/unnamed.p',unknown)).
fof(next124,plain,p(c125),inference(resolution,[status(thm)],[next123,leaf124])).
fof(leaf125,axiom,![Y]: (p(c126) | ~p(Y) | c125 != Y),file('Problems/unnamed.p',unknown)).
fof(next125,plain,p(c126),inference(resolution,[status(thm)],[next124,leaf125])).
fof(leaf126,axiom,![Y]: (p(c127) | ~p(Y) | c126 != Y),file('Problems/unnamed.p',unknown)).
fof(next126,plain,p(c127),inference(resolution,[status(thm)],[next125,leaf126])).
fof(leaf127,axiom,![Y]: (p(c128) | ~p(Y) | c127 != Y),file('Problems/unnamed.p',unknown)).
fof(next127,plain,p(c128),inference(resolution,[status(thm)],[next126,leaf127])).
fof(leaf128,axiom,![Y]: (p(c129) | ~p(Y) | c128 != Y),file('Problems/unnamed.p',unknown)).
fof(next128,plain,p(c129),inference(resolution,[status(thm)],[next127,leaf128])).
fof(leaf129,axiom,![Y]: (p(c130) | ~p(Y) | c129 != Y),file('Problems/unnamed.p',unknown)).
fof(next129,plain,p(c130),inference(resolution,[status(thm)],[next128,leaf129])).
fof(leaf130,axiom,![Y]: (p(c131) | ~p(Y) | c130 != Y),file('Problems/unnamed.p',unknown)).
fof(next130,plain,p(c131),inference(resolution,[status(thm)],[next129,leaf130])).
fof(leaf131,axiom,![Y]: (p(c132) | ~p(Y) | c131 != Y),file('Problems/unnamed.p',unknown)).
fof(next131,plain,p(c132),inference(resolution,[status(thm)],[next130,leaf131])).
fof(leaf132,axiom,![Y]: (p(c133) | ~p(Y) | c132 != Y),file('Problems/unnamed.p',unknown)).
fof(next132,plain,p(c133),inference(resolution,[status(thm)],[next131,leaf132])).
fof(leaf133,axiom,![Y]: (p(c134) | ~p(Y) | c133 != Y),file('Problems/unnamed.p',unknown)).
fof(next133,plain,p(c134),inference(resolution,[status(thm)],[next132,leaf133])).
fof(leaf134,axiom,![Y]: (p(c135) | ~p(Y) | c134 != Y),file('Problems/unnamed.p',unknown)).
fof(next134,plain,p(c135),inference(resolution,[status(thm)],[next133,leaf134])).
fof(leaf135,axiom,![Y]: (p(c136) | ~p(Y) | c135 != Y),file('Problems/unnamed.p',unknown)).
fof(next135,plain,p(c136),inference(resolution,[status(thm)],[next134,leaf135])).
fof(leaf136,axiom,![Y]: (p(c137) | ~p(Y) | c136 != Y),file('Problems/unnamed.p',unknown)).
fof(next136,plain,p(c137),inference(resolution,[status(thm)],[next135,leaf136])).
fof(leaf137,axiom,![Y]: (p(c138) | ~p(Y) | c137 != Y),file('Problems/unnamed.p',unknown)).
fof(next137,plain,p(c138),inference(resolution,[status(thm)],[next136,leaf137])).
fof(leaf138,axiom,![Y]: (p(c139) | ~p(Y) | c138 != Y),file('Problems/unnamed.p',unknown)).
fof(next138,plain,p(c139),inference(resolution,[status(thm)],[next137,leaf138])).
fof(leaf139,axiom,![Y]: (p(c140) | ~p(Y) | c139 != Y),file('Problems/unnamed.p',unknown)).
fof(next139,plain,p(c140),inference(resolution,[status(thm)],[next138,leaf139])).
fof(leaf140,axiom,![Y]: (p(c141) | ~p(Y) | c140 != Y),file('Problems/unnamed.p',unknown)).
fof(next140,plain,p(c141),inference(resolution,[status(thm)],[next139,leaf140])).
fof(leaf141,axiom,![Y]: (p(c142) | ~p(Y) | c141 != Y),file('Problems/unnamed.p',unknown)).
fof(next141,plain,p(c142),inference(resolution,[status(thm)],[next140,leaf141])).
fof(leaf142,axiom,![Y]: (p(c143) | ~p(Y) | c142 != Y),file('Problems/unnamed.p',unknown)).
fof(next142,plain,p(c143),inference(resolution,[status(thm)],[next141,leaf142])).
fof(leaf143,axiom,![Y]: (p(c144) | ~p(Y) | c143 != Y),file('Problems/unnamed.p',unknown)).
fof(next143,plain,p(c144),inference(resolution,[status(thm)],[next142,leaf143])).
fof(leaf144,axiom,![Y]: (p(c145) | ~p(Y) | c144 != Y),file('Problems/unnamed.p',unknown)).
fof(next144,plain,p(c145),inference(resolution,[status(thm)],[next143,leaf144])).
fof(leaf145,axiom,![Y]: (p(c146) | ~p(Y) | c145 != Y),file('Problems/unnamed.p',unknown)).
fof(next145,plain,p(c146),inference(resolution,[status(thm)],[next144,leaf145])).
fof(leaf146,axiom,![Y]: (p(c147) | ~p(Y) | c146 != Y),file('Problems/unnamed.p',unknown)).
fof(next146,plain,p(c147),inference(resolution,[status(thm)],[next145,leaf146])).
fof(leaf147,axiom,![Y]: (p(c148) | ~p(Y) | c147 != Y),file('Problems/unnamed.p',unknown)).
fof(next147,plain,p(c148),inference(resolution,[status(thm)],[next146,leaf147])).
fof(leaf148,axiom,![Y]: (p(c149) | ~p(Y) | c148 != Y),file('Problems/unnamed.p',unknown)).
fof(next148,plain,p(c149),inference(resolution,[status(thm)],[next147,leaf148])).
fof(leaf149,axiom,![Y]: (p(c150) | ~p(Y) | c149 != Y),file('Problems/unnamed.p',unknown)).
fof(next149,plain,p(c150),inference(resolution,[status(thm)],[next148,leaf149])).
fof(leaf150,axiom,![Y]: (p(c151) | ~p(Y) | c150 != Y),file('Problems/unnamed.p',unknown)).
fof(next150,plain,p(c151),inference(resolution,[status(thm)],[next149,leaf150])).
fof(leaf151,axiom,![Y]: (p(c152) | ~p(Y) | c151 != Y),file('Problems/unnamed.p',unknown)).
fof(next151,plain,p(c152),inference(resolution,[status(thm)],[next150,leaf151])).
fof(leaf152,axiom,![Y]: (p(c153) | ~p(Y) | c152 != Y),file('Problems/unnamed.p',unknown)).
fof(next152,plain,p(c153),inference(resolution,[status(thm)],[next151,leaf152])).
fof(leaf153,axiom,![Y]: (p(c154) | ~p(Y) | c153 != Y),file('Problems/unnamed.p',unknown)).
fof(next153,plain,p(c154),inference(resolution,[status(thm)],[next152,leaf153])).
fof(leaf154,axiom,![Y]: (p(c155) | ~p(Y) | c154 != Y),file('Problems/unnamed.p',unknown)).
fof(next154,plain,p(c155),inference(resolution,[status(thm)],[next153,leaf154])).
fof(leaf155,axiom,![Y]: (p(c156) | ~p(Y) | c155 != Y),file('Problems/unnamed.p',unknown)).
fof(next155,plain,p(c156),inference(resolution,[status(thm)],[next154,leaf155])).
fof(leaf156,axiom,![Y]: (p(c157) | ~p(Y) | c156 != Y),file('Problems/unnamed.p',unknown)).
fof(next156,plain,p(c157),inference(resolution,[status(thm)],[next155,leaf156])).
fof(leaf157,axiom,![Y]: (p(c158) | ~p(Y) | c157 != Y),file('Problems/unnamed.p',unknown)).
fof(next157,plain,p(c158),inference(resolution,[status(thm)],[next156,leaf157])).
fof(leaf158,axiom,![Y]: (p(c159) | ~p(Y) | c158 != Y),file('Problems/unnamed.p',unknown)).
fof(next158,plain,p(c159),inference(resolution,[status(thm)],[next157,leaf158])).
fof(leaf159,axiom,![Y]: (p(c160) | ~p(Y) | c159 != Y),file('Problems/unnamed.p',unknown)).
fof(next159,plain,p(c160),inference(resolution,[status(thm)],[next158,leaf159])).
fof(leaf160,axiom,![Y]: (p(c161) | ~p(Y) | c160 != Y),file('Problems/unnamed.p',unknown)).
fof(next160,plain,p(c161),inference(resolution,[status(thm)],[next159,leaf160])).
fof(leaf161,axiom,![Y]: (p(c162) | ~p(Y) | c161 != Y),file('Problems/unnamed.p',unknown)).
fof(next161,plain,p(c162),inference(resolution,[status(thm)],[next160,leaf161])).
fof(leaf162,axiom,![Y]: (p(c163) | ~p(Y) | c162 != Y),file('Problems/unnamed.p',unknown)).
fof(next162,plain,p(c163),inference(resolution,[status(thm)],[next161,leaf162])).
fof(leaf163,axiom,![Y]: (p(c164) | ~p(Y) | c163 != Y),file('Problems/unnamed.p',unknown)).
fof(next163,plain,p(c164),inference(resolution,[status(thm)],[next162,leaf163])).
fof(leaf164,axiom,![Y]: (p(c165) | ~p(Y) | c164 != Y),file('Problems/unnamed.p',unknown)).
fof(next164,plain,p(c165),inference(resolution,[status(thm)],[next163,leaf164])).
fof(leaf165,axiom,![Y]: (p(c166) | ~p(Y) | c165 != Y),file('Problems/unnamed.p',unknown)).
fof(next165,plain,p(c166),inference(resolution,[status(thm)],[next164,leaf165])).
fof(leaf166,axiom,![Y]: (p(c167) | ~p(Y) | c166 != Y),file('Problems/unnamed.p',unknown)).
fof(next166,plain,p(c167),inference(resolution,[status(thm)],[next165,leaf166])).
fof(leaf167,axiom,![Y]: (p(c168) | ~p(Y) | c167 != Y),file('Problems/unnamed.p',unknown)).
fof(next167,plain,p(c168),inference(resolution,[status(thm)],[next166,leaf167])).
fof(leaf168,axiom,![Y]: (p(c169) | ~p(Y) | c168 != Y),file('Problems/unnamed.p',unknown)).
fof(next168,plain,p(c169),inference(resolution,[status(thm)],[next167,leaf168])).
fof(leaf169,axiom,![Y]: (p(c170) | ~p(Y) | c169 != Y),file('Problems/unnamed.p',unknown)).
fof(next169,plain,p(c170),inference(resolution,[status(thm)],[next168,leaf169])).
fof(leaf170,axiom,![Y]: (p(c171) | ~p(Y) | c170 != Y),file('Problems/unnamed.p',unknown)).
fof(next170,plain,p(c171),inference(resolution,[status(thm)],[next169,leaf170])).
fof(leaf171,axiom,![Y]: (p(c172) | ~p(Y) | c171 != Y),file('Problems/unnamed.p',unknown)).
fof(next171,plain,p(c172),inference(resolution,[status(thm)],[next170,leaf171])).
fof(leaf172,axiom,![Y]: (p(c173) | ~p(Y) | c172 != Y),file('Problems/unnamed.p',unknown)).
fof(next172,plain,p(c173),inference(resolution,[status(thm)],[next171,leaf172])).
fof(leaf173,axiom,![Y]: (p(c174) | ~p(Y) | c173 != Y),file('Problems/unnamed.p',unknown)).
fof(next173,plain,p(c174),inference(resolution,[status(thm)],[next172,leaf173])).
fof(leaf174,axiom,![Y]: (p(c175) | ~p(Y) | c174 != Y),file('Problems/unnamed.p',unknown)).
fof(next174,plain,p(c175),inference(resolution,[status(thm)],[next173,leaf174])).
fof(leaf175,axiom,![Y]: (p(c176) | ~p(Y) | c175 != Y),file('Problems/unnamed.p',unknown)).
fof(next175,plain,p(c176),inference(resolution,[status(thm)],[next174,leaf175])).
fof(leaf176,axiom,![Y]: (p(c177) | ~p(Y) | c176 != Y),file('Problems/unnamed.p',unknown)).
fof(next176,plain,p(c177),inference(resolution,[status(thm)],[next175,leaf176])).
fof(leaf177,axiom,![Y]: (p(c178) | ~p(Y) | c177 != Y),file('Problems/unnamed.p',unknown)).
fof(next177,plain,p(c178),inference(resolution,[status(thm)],[next176,leaf177])).
fof(leaf178,axiom,![Y]: (p(c179) | ~p(Y) | c178 != Y),file('Problems/unnamed.p',unknown)).
fof(next178,plain,p(c179),inference(resolution,[status(thm)],[next177,leaf178])).
fof(leaf179,axiom,![Y]: (p(c180) | ~p(Y) | c179 != Y),file('Problems/unnamed.p',unknown)).
fof(next179,plain,p(c180),inference(resolution,[status(thm)],[next178,leaf179])).
fof(leaf180,axiom,![Y]: (p(c181) | ~p(Y) | c180 != Y),file('Problems/unnamed.p',unknown)).
fof(next180,plain,p(c181),inference(resolution,[status(thm)],[next179,leaf180])).
fof(leaf181,axiom,![Y]: (p(c182) | ~p(Y) | c181 != Y),file('Problems/unnamed.p',unknown)).
fof(next181,plain,p(c182),inference(resolution,[status(thm)],[next180,leaf181])).
fof(leaf182,axiom,![Y]: (p(c183) | ~p(Y) | c182 != Y),file('Problems/unnamed.p',unknown)).
fof(next182,plain,p(c183),inference(resolution,[status(thm)],[next181,leaf182])).
fof(leaf183,axiom,![Y]: (p(c184) | ~p(Y) | c183 != Y),file('Problems/unnamed.p',unknown)).
fof(next183,plain,p(c184),inference(resolution,[status(thm)],[next182,leaf183])).
fof(leaf184,axiom,![Y]: (p(c185) | ~p(Y) | c184 != Y),file('Problems/unnamed.p',unknown)).
fof(next184,plain,p(c185),inference(resolution,[status(thm)],[next183,leaf184])).
fof(leaf185,axiom,![Y]: (p(c186) | ~p(Y) | c185 != Y),file('Problems/unnamed.p',unknown)).
fof(next185,plain,p(c186),inference(resolution,[status(thm)],[next184,leaf185])).
fof(leaf186,axiom,![Y]: (p(c187) | ~p(Y) | c186 != Y),file('Problems/unnamed.p',unknown)).
fof(next186,plain,p(c187),inference(resolution,[status(thm)],[next185,leaf186])).
fof(leaf187,axiom,![Y]: (p(c188) | ~p(Y) | c187 != Y),file('Problems/unnamed.p',unknown)).
fof(next187,plain,p(c188),inference(resolution,[status(thm)],[next186,leaf187])).
fof(leaf188,axiom,![Y]: (p(c189) | ~p(Y) | c188 != Y),file('Problems/unnamed.p',unknown)).
fof(next188,plain,p(c189),inference(resolution,[status(thm)],[next187,leaf188])).
fof(leaf189,axiom,![Y]: (p(c190) | ~p(Y) | c189 != Y),file('Problems/unnamed.p',unknown)).
fof(next189,plain,p(c190),inference(resolution,[status(thm)],[next188,leaf189])).
fof(leaf190,axiom,![Y]: (p(c191) | ~p(Y) | c190 != Y),file('Problems/unnamed.p',unknown)).
fof(next190,plain,p(c191),inference(resolution,[status(thm)],[next189,leaf190])).
fof(leaf191,axiom,![Y]: (p(c192) | ~p(Y) | c191 != Y),file('Problems/unnamed.p',unknown)).
fof(next191,plain,p(c192),inference(resolution,[status(thm)],[next190,leaf191])).
fof(leaf192,axiom,![Y]: (p(c193) | ~p(Y) | c192 != Y),file('Problems/unnamed.p',unknown)).
fof(next192,plain,p(c193),inference(resolution,[status(thm)],[next191,leaf192])).
fof(leaf193,axiom,![Y]: (p(c194) | ~p(Y) | c193 != Y),file('Problems/unnamed.p',unknown)).
fof(next193,plain,p(c194),inference(resolution,[status(thm)],[next192,leaf193])).
fof(leaf194,axiom,![Y]: (p(c195) | ~p(Y) | c194 != Y),file('Problems/unnamed.p',unknown)).
fof(next194,plain,p(c195),inference(resolution,[status(thm)],[next193,leaf194])).
fof(leaf195,axiom,![Y]: (p(c196) | ~p(Y) | c195 != Y),file('Problems/unnamed.p',unknown)).
fof(next195,plain,p(c196),inference(resolution,[status(thm)],[next194,leaf195])).
fof(leaf196,axiom,![Y]: (p(c197) | ~p(Y) | c196 != Y),file('Problems/unnamed.p',unknown)).
fof(next196,plain,p(c197),inference(resolution,[status(thm)],[next195,leaf196])).
fof(leaf197,axiom,![Y]: (p(c198) | ~p(Y) | c197 != Y),file('Problems/unnamed.p',unknown)).
fof(next197,plain,p(c198),inference(resolution,[status(thm)],[next196,leaf197])).
fof(leaf198,axiom,![Y]: (p(c199) | ~p(Y) | c198 != Y),file('Problems/unnamed.p',unknown)).
fof(next198,plain,p(c199),inference(resolution,[status(thm)],[next197,leaf198])).
fof(leaf199,axiom,![Y]: (p(c200) | ~p(Y) | c199 != Y),file('Problems/unnamed.p',unknown)).
fof(next199,plain,p(c200),inference(resolution,[status(thm)],[next198,leaf199])).
fof(leaf200,axiom,![Y]: (p(c201) | ~p(Y) | c200 != Y),file('Problems/unnamed.p',unknown)).
fof(next200,plain,p(c201),inference(resolution,[status(thm)],[next199,leaf200])).
fof(leaf201,axiom,![Y]: (p(c202) | ~p(Y) | c201 != Y),file('Problems/unnamed.p',unknown)).
fof(next201,plain,p(c202),inference(resolution,[status(thm)],[next200,leaf201])).
fof(leaf202,axiom,![Y]: (p(c203) | ~p(Y) | c202 != Y),file('Problems/unnamed.p',unknown)).
fof(next202,plain,p(c203),inference(resolution,[status(thm)],[next201,leaf202])).
fof(leaf203,axiom,![Y]: (p(c204) | ~p(Y) | c203 != Y),file('Problems/unnamed.p',unknown)).
fof(next203,plain,p(c204),inference(resolution,[status(thm)],[next202,leaf203])).
fof(leaf204,axiom,![Y]: (p(c205) | ~p(Y) | c204 != Y),file('Problems/unnamed.p',unknown)).
fof(next204,plain,p(c205),inference(resolution,[status(thm)],[next203,leaf204])).
fof(leaf205,axiom,![Y]: (p(c206) | ~p(Y) | c205 != Y),file('Problems/unnamed.p',unknown)).
fof(next205,plain,p(c206),inference(resolution,[status(thm)],[next204,leaf205])).
fof(leaf206,axiom,![Y]: (p(c207) | ~p(Y) | c206 != Y),file('Problems/unnamed.p',unknown)).
fof(next206,plain,p(c207),inference(resolution,[status(thm)],[next205,leaf206])).
fof(leaf207,axiom,![Y]: (p(c208) | ~p(Y) | c207 != Y),file('Problems/unnamed.p',unknown)).
fof(next207,plain,p(c208),inference(resolution,[status(thm)],[next206,leaf207])).
fof(leaf208,axiom,![Y]: (p(c209) | ~p(Y) | c208 != Y),file('Problems/unnamed.p',unknown)).
fof(next208,plain,p(c209),inference(resolution,[status(thm)],[next207,leaf208])).
fof(leaf209,axiom,![Y]: (p(c210) | ~p(Y) | c209 != Y),file('Problems/unnamed.p',unknown)).
fof(next209,plain,p(c210),inference(resolution,[status(thm)],[next208,leaf209])).
fof(leaf210,axiom,![Y]: (p(c211) | ~p(Y) | c210 != Y),file('Problems/unnamed.p',unknown)).
fof(next210,plain,p(c211),inference(resolution,[status(thm)],[next209,leaf210])).
fof(leaf211,axiom,![Y]: (p(c212) | ~p(Y) | c211 != Y),file('Problems/unnamed.p',unknown)).
fof(next211,plain,p(c212),inference(resolution,[status(thm)],[next210,leaf211])).
fof(leaf212,axiom,![Y]: (p(c213) | ~p(Y) | c212 != Y),file('Problems/unnamed.p',unknown)).
fof(next212,plain,p(c213),inference(resolution,[status(thm)],[next211,leaf212])).
fof(leaf213,axiom,![Y]: (p(c214) | ~p(Y) | c213 != Y),file('Problems/unnamed.p',unknown)).
fof(next213,plain,p(c214),inference(resolution,[status(thm)],[next212,leaf213])).
fof(leaf214,axiom,![Y]: (p(c215) | ~p(Y) | c214 != Y),file('Problems/unnamed.p',unknown)).
fof(next214,plain,p(c215),inference(resolution,[status(thm)],[next213,leaf214])).
fof(leaf215,axiom,![Y]: (p(c216) | ~p(Y) | c215 != Y),file('Problems/unnamed.p',unknown)).
fof(next215,plain,p(c216),inference(resolution,[status(thm)],[next214,leaf215])).
fof(leaf216,axiom,![Y]: (p(c217) | ~p(Y) | c216 != Y),file('Problems/unnamed.p',unknown)).
fof(next216,plain,p(c217),inference(resolution,[status(thm)],[next215,leaf216])).
fof(leaf217,axiom,![Y]: (p(c218) | ~p(Y) | c217 != Y),file('Problems/unnamed.p',unknown)).
fof(next217,plain,p(c218),inference(resolution,[status(thm)],[next216,leaf217])).
fof(leaf218,axiom,![Y]: (p(c219) | ~p(Y) | c218 != Y),file('Problems/unnamed.p',unknown)).
fof(next218,plain,p(c219),inference(resolution,[status(thm)],[next217,leaf218])).
fof(leaf219,axiom,![Y]: (p(c220) | ~p(Y) | c219 != Y),file('Problems/unnamed.p',unknown)).
fof(next219,plain,p(c220),inference(resolution,[status(thm)],[next218,leaf219])).
fof(leaf220,axiom,![Y]: (p(c221) | ~p(Y) | c220 != Y),file('Problems/unnamed.p',unknown)).
fof(next220,plain,p(c221),inference(resolution,[status(thm)],[next219,leaf220])).
fof(leaf221,axiom,![Y]: (p(c222) | ~p(Y) | c221 != Y),file('Problems/unnamed.p',unknown)).
fof(next221,plain,p(c222),inference(resolution,[status(thm)],[next220,leaf221])).
fof(leaf222,axiom,![Y]: (p(c223) | ~p(Y) | c222 != Y),file('Problems/unnamed.p',unknown)).
fof(next222,plain,p(c223),inference(resolution,[status(thm)],[next221,leaf222])).
fof(leaf223,axiom,![Y]: (p(c224) | ~p(Y) | c223 != Y),file('Problems/unnamed.p',unknown)).
fof(next223,plain,p(c224),inference(resolution,[status(thm)],[next222,leaf223])).
fof(leaf224,axiom,![Y]: (p(c225) | ~p(Y) | c224 != Y),file('Problems/unnamed.p',unknown)).
fof(next224,plain,p(c225),inference(resolution,[status(thm)],[next223,leaf224])).
fof(leaf225,axiom,![Y]: (p(c226) | ~p(Y) | c225 != Y),file('Problems/unnamed.p',unknown)).
fof(next225,plain,p(c226),inference(resolution,[status(thm)],[next224,leaf225])).
fof(leaf226,axiom,![Y]: (p(c227) | ~p(Y) | c226 != Y),file('Problems/unnamed.p',unknown)).
fof(next226,plain,p(c227),inference(resolution,[status(thm)],[next225,leaf226])).
fof(leaf227,axiom,![Y]: (p(c228) | ~p(Y) | c227 != Y),file('Problems/unnamed.p',unknown)).
fof(next227,plain,p(c228),inference(resolution,[status(thm)],[next226,leaf227])).
fof(leaf228,axiom,![Y]: (p(c229) | ~p(Y) | c228 != Y),file('Problems/unnamed.p',unknown)).
fof(next228,plain,p(c229),inference(resolution,[status(thm)],[next227,leaf228])).
fof(leaf229,axiom,![Y]: (p(c230) | ~p(Y) | c229 != Y),file('Problems/unnamed.p',unknown)).
fof(next229,plain,p(c230),inference(resolution,[status(thm)],[next228,leaf229])).
fof(leaf230,axiom,![Y]: (p(c231) | ~p(Y) | c230 != Y),file('Problems/unnamed.p',unknown)).
fof(next230,plain,p(c231),inference(resolution,[status(thm)],[next229,leaf230])).
fof(leaf231,axiom,![Y]: (p(c232) | ~p(Y) | c231 != Y),file('Problems/unnamed.p',unknown)).
fof(next231,plain,p(c232),inference(resolution,[status(thm)],[next230,leaf231])).
fof(leaf232,axiom,![Y]: (p(c233) | ~p(Y) | c232 != Y),file('Problems/unnamed.p',unknown)).
fof(next232,plain,p(c233),inference(resolution,[status(thm)],[next231,leaf232])).
fof(leaf233,axiom,![Y]: (p(c234) | ~p(Y) | c233 != Y),file('Problems/unnamed.p',unknown)).
fof(next233,plain,p(c234),inference(resolution,[status(thm)],[next232,leaf233])).
fof(leaf234,axiom,![Y]: (p(c235) | ~p(Y) | c234 != Y),file('Problems/unnamed.p',unknown)).
fof(next234,plain,p(c235),inference(resolution,[status(thm)],[next233,leaf234])).
fof(leaf235,axiom,![Y]: (p(c236) | ~p(Y) | c235 != Y),file('Problems/unnamed.p',unknown)).
fof(next235,plain,p(c236),inference(resolution,[status(thm)],[next234,leaf235])).
fof(leaf236,axiom,![Y]: (p(c237) | ~p(Y) | c236 != Y),file('Problems/unnamed.p',unknown)).
fof(next236,plain,p(c237),inference(resolution,[status(thm)],[next235,leaf236])).
fof(leaf237,axiom,![Y]: (p(c238) | ~p(Y) | c237 != Y),file('Problems/unnamed.p',unknown)).
fof(next237,plain,p(c238),inference(resolution,[status(thm)],[next236,leaf237])).
fof(leaf238,axiom,![Y]: (p(c239) | ~p(Y) | c238 != Y),file('Problems/unnamed.p',unknown)).
fof(next238,plain,p(c239),inference(resolution,[status(thm)],[next237,leaf238])).
fof(leaf239,axiom,![Y]: (p(c240) | ~p(Y) | c239 != Y),file('Problems/unnamed.p',unknown)).
fof(next239,plain,p(c240),inference(resolution,[status(thm)],[next238,leaf239])).
fof(leaf240,axiom,![Y]: (p(c241) | ~p(Y) | c240 != Y),file('Problems/unnamed.p',unknown)).
fof(next240,plain,p(c241),inference(resolution,[status(thm)],[next239,leaf240])).
fof(leaf241,axiom,![Y]: (p(c242) | ~p(Y) | c241 != Y),file('Problems/unnamed.p',unknown)).
fof(next241,plain,p(c242),inference(resolution,[status(thm)],[next240,leaf241])).
fof(leaf242,axiom,![Y]: (p(c243) | ~p(Y) | c242 != Y),file('Problems/unnamed.p',unknown)).
fof(next242,plain,p(c243),inference(resolution,[status(thm)],[next241,leaf242])).
fof(leaf243,axiom,![Y]: (p(c244) | ~p(Y) | c243 != Y),file('Problems/unnamed.p',unknown)).
fof(next243,plain,p(c244),inference(resolution,[status(thm)],[next242,leaf243])).
fof(leaf244,axiom,![Y]: (p(c245) | ~p(Y) | c244 != Y),file('Problems/unnamed.p',unknown)).
fof(next244,plain,p(c245),inference(resolution,[status(thm)],[next243,leaf244])).
fof(leaf245,axiom,![Y]: (p(c246) | ~p(Y) | c245 != Y),file('Problems/unnamed.p',unknown)).
fof(next245,plain,p(c246),inference(resolution,[status(thm)],[next244,leaf245])).
fof(leaf246,axiom,![Y]: (p(c247) | ~p(Y) | c246 != Y),file('Problems/unnamed.p',unknown)).
fof(next246,plain,p(c247),inference(resolution,[status(thm)],[next245,leaf246])).
fof(leaf247,axiom,![Y]: (p(c248) | ~p(Y) | c247 != Y),file('Problems/unnamed.p',unknown)).
fof(next247,plain,p(c248),inference(resolution,[status(thm)],[next246,leaf247])).
fof(leaf248,axiom,![Y]: (p(c249) | ~p(Y) | c248 != Y),file('Problems/unnamed.p',unknown)).
fof(next248,plain,p(c249),inference(resolution,[status(thm)],[next247,leaf248])).
fof(leaf249,axiom,![Y]: (p(c250) | ~p(Y) | c249 != Y),file('Problems/unnamed.p',unknown)).
fof(next249,plain,p(c250),inference(resolution,[status(thm)],[next248,leaf249])).
fof(leaf250,axiom,![Y]: (p(c251) | ~p(Y) | c250 != Y),file('Problems/unnamed.p',unknown)).
fof(next250,plain,p(c251),inference(resolution,[status(thm)],[next249,leaf250])).
fof(leaf251,axiom,![Y]: (p(c252) | ~p(Y) | c251 != Y),file('Problems/unnamed.p',unknown)).
fof(next251,plain,p(c252),inference(resolution,[status(thm)],[next250,leaf251])).
fof(leaf252,axiom,![Y]: (p(c253) | ~p(Y) | c252 != Y),file('Problems/unnamed.p',unknown)).
fof(next252,plain,p(c253),inference(resolution,[status(thm)],[next251,leaf252])).
fof(leaf253,axiom,![Y]: (p(c254) | ~p(Y) | c253 != Y),file('Problems/unnamed.p',unknown)).
fof(next253,plain,p(c254),inference(resolution,[status(thm)],[next252,leaf253])).
fof(leaf254,axiom,![Y]: (p(c255) | ~p(Y) | c254 != Y),file('Problems/unnamed.p',unknown)).
fof(next254,plain,p(c255),inference(resolution,[status(thm)],[next253,leaf254])).
fof(leaf255,axiom,![Y]: (p(c256) | ~p(Y) | c255 != Y),file('Problems/unnamed.p',unknown)).
fof(next255,plain,p(c256),inference(resolution,[status(thm)],[next254,leaf255])).
fof(leaf256,axiom,![Y]: (p(c257) | ~p(Y) | c256 != Y),file('Problems/unnamed.p',unknown)).
fof(next256,plain,p(c257),inference(resolution,[status(thm)],[next255,leaf256])).
fof(leaf257,axiom,![Y]: (p(c258) | ~p(Y) | c257 != Y),file('Problems/unnamed.p',unknown)).
fof(next257,plain,p(c258),inference(resolution,[status(thm)],[next256,leaf257])).
fof(leaf258,axiom,![Y]: (p(c259) | ~p(Y) | c258 != Y),file('Problems/unnamed.p',unknown)).
fof(next258,plain,p(c259),inference(resolution,[status(thm)],[next257,leaf258])).
fof(leaf259,axiom,![Y]: (p(c260) | ~p(Y) | c259 != Y),file('Problems/unnamed.p',unknown)).
fof(next259,plain,p(c260),inference(resolution,[status(thm)],[next258,leaf259])).
fof(leaf260,axiom,![Y]: (p(c261) | ~p(Y) | c260 != Y),file('Problems/unnamed.p',unknown)).
fof(next260,plain,p(c261),inference(resolution,[status(thm)],[next259,leaf260])).
fof(leaf261,axiom,![Y]: (p(c262) | ~p(Y) | c261 != Y),file('Problems/unnamed.p',unknown)).
fof(next261,plain,p(c262),inference(resolution,[status(thm)],[next260,leaf261])).
fof(leaf262,axiom,![Y]: (p(c263) | ~p(Y) | c262 != Y),file('Problems/unnamed.p',unknown)).
fof(next262,plain,p(c263),inference(resolution,[status(thm)],[next261,leaf262])).
fof(leaf263,axiom,![Y]: (p(c264) | ~p(Y) | c263 != Y),file('Problems/unnamed.p',unknown)).
fof(next263,plain,p(c264),inference(resolution,[status(thm)],[next262,leaf263])).
fof(leaf264,axiom,![Y]: (p(c265) | ~p(Y) | c264 != Y),file('Problems/unnamed.p',unknown)).
fof(next264,plain,p(c265),inference(resolution,[status(thm)],[next263,leaf264])).
fof(leaf265,axiom,![Y]: (p(c266) | ~p(Y) | c265 != Y),file('Problems/unnamed.p',unknown)).
fof(next265,plain,p(c266),inference(resolution,[status(thm)],[next264,leaf265])).
fof(leaf266,axiom,![Y]: (p(c267) | ~p(Y) | c266 != Y),file('Problems/unnamed.p',unknown)).
fof(next266,plain,p(c267),inference(resolution,[status(thm)],[next265,leaf266])).
fof(leaf267,axiom,![Y]: (p(c268) | ~p(Y) | c267 != Y),file('Problems/unnamed.p',unknown)).
fof(next267,plain,p(c268),inference(resolution,[status(thm)],[next266,leaf267])).
fof(leaf268,axiom,![Y]: (p(c269) | ~p(Y) | c268 != Y),file('Problems/unnamed.p',unknown)).
fof(next268,plain,p(c269),inference(resolution,[status(thm)],[next267,leaf268])).
fof(leaf269,axiom,![Y]: (p(c270) | ~p(Y) | c269 != Y),file('Problems/unnamed.p',unknown)).
fof(next269,plain,p(c270),inference(resolution,[status(thm)],[next268,leaf269])).
fof(leaf270,axiom,![Y]: (p(c271) | ~p(Y) | c270 != Y),file('Problems/unnamed.p',unknown)).
fof(next270,plain,p(c271),inference(resolution,[status(thm)],[next269,leaf270])).
fof(leaf271,axiom,![Y]: (p(c272) | ~p(Y) | c271 != Y),file('Problems/unnamed.p',unknown)).
fof(next271,plain,p(c272),inference(resolution,[status(thm)],[next270,leaf271])).
fof(leaf272,axiom,![Y]: (p(c273) | ~p(Y) | c272 != Y),file('Problems/unnamed.p',unknown)).
fof(next272,plain,p(c273),inference(resolution,[status(thm)],[next271,leaf272])).
fof(leaf273,axiom,![Y]: (p(c274) | ~p(Y) | c273 != Y),file('Problems/unnamed.p',unknown)).
fof(next273,plain,p(c274),inference(resolution,[status(thm)],[next272,leaf273])).
fof(leaf274,axiom,![Y]: (p(c275) | ~p(Y) | c274 != Y),file('Problems/unnamed.p',unknown)).
fof(next274,plain,p(c275),inference(resolution,[status(thm)],[next273,leaf274])).
fof(leaf275,axiom,![Y]: (p(c276) | ~p(Y) | c275 != Y),file('Problems/unnamed.p',unknown)).
fof(next275,plain,p(c276),inference(resolution,[status(thm)],[next274,leaf275])).
fof(leaf276,axiom,![Y]: (p(c277) | ~p(Y) | c276 != Y),file('Problems/unnamed.p',unknown)).
fof(next276,plain,p(c277),inference(resolution,[status(thm)],[next275,leaf276])).
fof(leaf277,axiom,![Y]: (p(c278) | ~p(Y) | c277 != Y),file('Problems/unnamed.p',unknown)).
fof(next277,plain,p(c278),inference(resolution,[status(thm)],[next276,leaf277])).
fof(leaf278,axiom,![Y]: (p(c279) | ~p(Y) | c278 != Y),file('Problems/unnamed.p',unknown)).
fof(next278,plain,p(c279),inference(resolution,[status(thm)],[next277,leaf278])).
fof(leaf279,axiom,![Y]: (p(c280) | ~p(Y) | c279 != Y),file('Problems/unnamed.p',unknown)).
fof(next279,plain,p(c280),inference(resolution,[status(thm)],[next278,leaf279])).
fof(leaf280,axiom,![Y]: (p(c281) | ~p(Y) | c280 != Y),file('Problems/unnamed.p',unknown)).
fof(next280,plain,p(c281),inference(resolution,[status(thm)],[next279,leaf280])).
fof(leaf281,axiom,![Y]: (p(c282) | ~p(Y) | c281 != Y),file('Problems/unnamed.p',unknown)).
fof(next281,plain,p(c282),inference(resolution,[status(thm)],[next280,leaf281])).
fof(leaf282,axiom,![Y]: (p(c283) | ~p(Y) | c282 != Y),file('Problems/unnamed.p',unknown)).
fof(next282,plain,p(c283),inference(resolution,[status(thm)],[next281,leaf282])).
fof(leaf283,axiom,![Y]: (p(c284) | ~p(Y) | c283 != Y),file('Problems/unnamed.p',unknown)).
fof(next283,plain,p(c284),inference(resolution,[status(thm)],[next282,leaf283])).
fof(leaf284,axiom,![Y]: (p(c285) | ~p(Y) | c284 != Y),file('Problems/unnamed.p',unknown)).
fof(next284,plain,p(c285),inference(resolution,[status(thm)],[next283,leaf284])).
fof(leaf285,axiom,![Y]: (p(c286) | ~p(Y) | c285 != Y),file('Problems/unnamed.p',unknown)).
fof(next285,plain,p(c286),inference(resolution,[status(thm)],[next284,leaf285])).
fof(leaf286,axiom,![Y]: (p(c287) | ~p(Y) | c286 != Y),file('Problems/unnamed.p',unknown)).
fof(next286,plain,p(c287),inference(resolution,[status(thm)],[next285,leaf286])).
fof(leaf287,axiom,![Y]: (p(c288) | ~p(Y) | c287 != Y),file('Problems/unnamed.p',unknown)).
fof(next287,plain,p(c288),inference(resolution,[status(thm)],[next286,leaf287])).
fof(leaf288,axiom,![Y]: (p(c289) | ~p(Y) | c288 != Y),file('Problems/unnamed.p',unknown)).
fof(next288,plain,p(c289),inference(resolution,[status(thm)],[next287,leaf288])).
fof(leaf289,axiom,![Y]: (p(c290) | ~p(Y) | c289 != Y),file('Problems/unnamed.p',unknown)).
fof(next289,plain,p(c290),inference(resolution,[status(thm)],[next288,leaf289])).
fof(leaf290,axiom,![Y]: (p(c291) | ~p(Y) | c290 != Y),file('Problems/unnamed.p',unknown)).
fof(next290,plain,p(c291),inference(resolution,[status(thm)],[next289,leaf290])).
fof(leaf291,axiom,![Y]: (p(c292) | ~p(Y) | c291 != Y),file('Problems/unnamed.p',unknown)).
fof(next291,plain,p(c292),inference(resolution,[status(thm)],[next290,leaf291])).
fof(leaf292,axiom,![Y]: (p(c293) | ~p(Y) | c292 != Y),file('Problems/unnamed.p',unknown)).
fof(next292,plain,p(c293),inference(resolution,[status(thm)],[next291,leaf292])).
fof(leaf293,axiom,![Y]: (p(c294) | ~p(Y) | c293 != Y),file('Problems/unnamed.p',unknown)).
fof(next293,plain,p(c294),inference(resolution,[status(thm)],[next292,leaf293])).
fof(leaf294,axiom,![Y]: (p(c295) | ~p(Y) | c294 != Y),file('Problems/unnamed.p',unknown)).
fof(next294,plain,p(c295),inference(resolution,[status(thm)],[next293,leaf294])).
fof(leaf295,axiom,![Y]: (p(c296) | ~p(Y) | c295 != Y),file('Problems/unnamed.p',unknown)).
fof(next295,plain,p(c296),inference(resolution,[status(thm)],[next294,leaf295])).
fof(leaf296,axiom,![Y]: (p(c297) | ~p(Y) | c296 != Y),file('Problems/unnamed.p',unknown)).
fof(next296,plain,p(c297),inference(resolution,[status(thm)],[next295,leaf296])).
fof(leaf297,axiom,![Y]: (p(c298) | ~p(Y) | c297 != Y),file('Problems/unnamed.p',unknown)).
fof(next297,plain,p(c298),inference(resolution,[status(thm)],[next296,leaf297])).
fof(leaf298,axiom,![Y]: (p(c299) | ~p(Y) | c298 != Y),file('Problems/unnamed.p',unknown)).
fof(next298,plain,p(c299),inference(resolution,[status(thm)],[next297,leaf298])).
fof(leaf299,axiom,![Y]: (p(c300) | ~p(Y) | c299 != Y),file('Problems/unnamed.p',unknown)).
fof(next299,plain,p(c300),inference(resolution,[status(thm)],[next298,leaf299])).
fof(leaf300,axiom,![Y]: (p(c301) | ~p(Y) | c300 != Y),file('Problems/unnamed.p',unknown)).
fof(next300,plain,p(c301),inference(resolution,[status(thm)],[next299,leaf300])).
fof(leaf301,axiom,![Y]: (p(c302) | ~p(Y) | c301 != Y),file('Problems/unnamed.p',unknown)).
fof(next301,plain,p(c302),inference(resolution,[status(thm)],[next300,leaf301])).
fof(leaf302,axiom,![Y]: (p(c303) | ~p(Y) | c302 != Y),file('Problems/unnamed.p',unknown)).
fof(next302,plain,p(c303),inference(resolution,[status(thm)],[next301,leaf302])).
fof(leaf303,axiom,![Y]: (p(c304) | ~p(Y) | c303 != Y),file('Problems/unnamed.p',unknown)).
fof(next303,plain,p(c304),inference(resolution,[status(thm)],[next302,leaf303])).
fof(leaf304,axiom,![Y]: (p(c305) | ~p(Y) | c304 != Y),file('Problems/unnamed.p',unknown)).
fof(next304,plain,p(c305),inference(resolution,[status(thm)],[next303,leaf304])).
fof(leaf305,axiom,![Y]: (p(c306) | ~p(Y) | c305 != Y),file('Problems/unnamed.p',unknown)).
fof(next305,plain,p(c306),inference(resolution,[status(thm)],[next304,leaf305])).
fof(leaf306,axiom,![Y]: (p(c307) | ~p(Y) | c306 != Y),file('Problems/unnamed.p',unknown)).
fof(next306,plain,p(c307),inference(resolution,[status(thm)],[next305,leaf306])).
fof(leaf307,axiom,![Y]: (p(c308) | ~p(Y) | c307 != Y),file('Problems/unnamed.p',unknown)).
fof(next307,plain,p(c308),inference(resolution,[status(thm)],[next306,leaf307])).
fof(leaf308,axiom,![Y]: (p(c309) | ~p(Y) | c308 != Y),file('Problems/unnamed.p',unknown)).
fof(next308,plain,p(c309),inference(resolution,[status(thm)],[next307,leaf308])).
fof(leaf309,axiom,![Y]: (p(c310) | ~p(Y) | c309 != Y),file('Problems/unnamed.p',unknown)).
fof(next309,plain,p(c310),inference(resolution,[status(thm)],[next308,leaf309])).
fof(leaf310,axiom,![Y]: (p(c311) | ~p(Y) | c310 != Y),file('Problems/unnamed.p',unknown)).
fof(next310,plain,p(c311),inference(resolution,[status(thm)],[next309,leaf310])).
fof(leaf311,axiom,![Y]: (p(c312) | ~p(Y) | c311 != Y),file('Problems/unnamed.p',unknown)).
fof(next311,plain,p(c312),inference(resolution,[status(thm)],[next310,leaf311])).
fof(leaf312,axiom,![Y]: (p(c313) | ~p(Y) | c312 != Y),file('Problems/unnamed.p',unknown)).
fof(next312,plain,p(c313),inference(resolution,[status(thm)],[next311,leaf312])).
fof(leaf313,axiom,![Y]: (p(c314) | ~p(Y) | c313 != Y),file('Problems/unnamed.p',unknown)).
fof(next313,plain,p(c314),inference(resolution,[status(thm)],[next312,leaf313])).
fof(leaf314,axiom,![Y]: (p(c315) | ~p(Y) | c314 != Y),file('Problems/unnamed.p',unknown)).
fof(next314,plain,p(c315),inference(resolution,[status(thm)],[next313,leaf314])).
fof(leaf315,axiom,![Y]: (p(c316) | ~p(Y) | c315 != Y),file('Problems/unnamed.p',unknown)).
fof(next315,plain,p(c316),inference(resolution,[status(thm)],[next314,leaf315])).
fof(leaf316,axiom,![Y]: (p(c317) | ~p(Y) | c316 != Y),file('Problems/unnamed.p',unknown)).
fof(next316,plain,p(c317),inference(resolution,[status(thm)],[next315,leaf316])).
fof(leaf317,axiom,![Y]: (p(c318) | ~p(Y) | c317 != Y),file('Problems/unnamed.p',unknown)).
fof(next317,plain,p(c318),inference(resolution,[status(thm)],[next316,leaf317])).
fof(leaf318,axiom,![Y]: (p(c319) | ~p(Y) | c318 != Y),file('Problems/unnamed.p',unknown)).
fof(next318,plain,p(c319),inference(resolution,[status(thm)],[next317,leaf318])).
fof(leaf319,axiom,![Y]: (p(c320) | ~p(Y) | c319 != Y),file('Problems/unnamed.p',unknown)).
fof(next319,plain,p(c320),inference(resolution,[status(thm)],[next318,leaf319])).
fof(leaf320,axiom,![Y]: (p(c321) | ~p(Y) | c320 != Y),file('Problems/unnamed.p',unknown)).
fof(next320,plain,p(c321),inference(resolution,[status(thm)],[next319,leaf320])).
fof(leaf321,axiom,![Y]: (p(c322) | ~p(Y) | c321 != Y),file('Problems/unnamed.p',unknown)).
fof(next321,plain,p(c322),inference(resolution,[status(thm)],[next320,leaf321])).
fof(leaf322,axiom,![Y]: (p(c323) | ~p(Y) | c322 != Y),file('Problems/unnamed.p',unknown)).
fof(next322,plain,p(c323),inference(resolution,[status(thm)],[next321,leaf322])).
fof(leaf323,axiom,![Y]: (p(c324) | ~p(Y) | c323 != Y),file('Problems/unnamed.p',unknown)).
fof(next323,plain,p(c324),inference(resolution,[status(thm)],[next322,leaf323])).
fof(leaf324,axiom,![Y]: (p(c325) | ~p(Y) | c324 != Y),file('Problems/unnamed.p',unknown)).
fof(next324,plain,p(c325),inference(resolution,[status(thm)],[next323,leaf324])).
fof(leaf325,axiom,![Y]: (p(c326) | ~p(Y) | c325 != Y),file('Problems/unnamed.p',unknown)).
fof(next325,plain,p(c326),inference(resolution,[status(thm)],[next324,leaf325])).
fof(leaf326,axiom,![Y]: (p(c327) | ~p(Y) | c326 != Y),file('Problems/unnamed.p',unknown)).
fof(next326,plain,p(c327),inference(resolution,[status(thm)],[next325,leaf326])).
fof(leaf327,axiom,![Y]: (p(c328) | ~p(Y) | c327 != Y),file('Problems/unnamed.p',unknown)).
fof(next327,plain,p(c328),inference(resolution,[status(thm)],[next326,leaf327])).
fof(leaf328,axiom,![Y]: (p(c329) | ~p(Y) | c328 != Y),file('Problems/unnamed.p',unknown)).
fof(next328,plain,p(c329),inference(resolution,[status(thm)],[next327,leaf328])).
fof(leaf329,axiom,![Y]: (p(c330) | ~p(Y) | c329 != Y),file('Problems/unnamed.p',unknown)).
fof(next329,plain,p(c330),inference(resolution,[status(thm)],[next328,leaf329])).
fof(leaf330,axiom,![Y]: (p(c331) | ~p(Y) | c330 != Y),file('Problems/unnamed.p',unknown)).
fof(next330,plain,p(c331),inference(resolution,[status(thm)],[next329,leaf330])).
fof(leaf331,axiom,![Y]: (p(c332) | ~p(Y) | c331 != Y),file('Problems/unnamed.p',unknown)).
fof(next331,plain,p(c332),inference(resolution,[status(thm)],[next330,leaf331])).
fof(leaf332,axiom,![Y]: (p(c333) | ~p(Y) | c332 != Y),file('Problems/unnamed.p',unknown)).
fof(next332,plain,p(c333),inference(resolution,[status(thm)],[next331,leaf332])).
fof(leaf333,axiom,![Y]: (p(c334) | ~p(Y) | c333 != Y),file('Problems/unnamed.p',unknown)).
fof(next333,plain,p(c334),inference(resolution,[status(thm)],[next332,leaf333])).
fof(leaf334,axiom,![Y]: (p(c335) | ~p(Y) | c334 != Y),file('Problems/unnamed.p',unknown)).
fof(next334,plain,p(c335),inference(resolution,[status(thm)],[next333,leaf334])).
fof(leaf335,axiom,![Y]: (p(c336) | ~p(Y) | c335 != Y),file('Problems/unnamed.p',unknown)).
fof(next335,plain,p(c336),inference(resolution,[status(thm)],[next334,leaf335])).
fof(leaf336,axiom,![Y]: (p(c337) | ~p(Y) | c336 != Y),file('Problems/unnamed.p',unknown)).
fof(next336,plain,p(c337),inference(resolution,[status(thm)],[next335,leaf336])).
fof(leaf337,axiom,![Y]: (p(c338) | ~p(Y) | c337 != Y),file('Problems/unnamed.p',unknown)).
fof(next337,plain,p(c338),inference(resolution,[status(thm)],[next336,leaf337])).
fof(leaf338,axiom,![Y]: (p(c339) | ~p(Y) | c338 != Y),file('Problems/unnamed.p',unknown)).
fof(next338,plain,p(c339),inference(resolution,[status(thm)],[next337,leaf338])).
fof(leaf339,axiom,![Y]: (p(c340) | ~p(Y) | c339 != Y),file('Problems/unnamed.p',unknown)).
fof(next339,plain,p(c340),inference(resolution,[status(thm)],[next338,leaf339])).
fof(leaf340,axiom,![Y]: (p(c341) | ~p(Y) | c340 != Y),file('Problems/unnamed.p',unknown)).
fof(next340,plain,p(c341),inference(resolution,[status(thm)],[next339,leaf340])).
fof(leaf341,axiom,![Y]: (p(c342) | ~p(Y) | c341 != Y),file('Problems/unnamed.p',unknown)).
fof(next341,plain,p(c342),inference(resolution,[status(thm)],[next340,leaf341])).
fof(leaf342,axiom,![Y]: (p(c343) | ~p(Y) | c342 != Y),file('Problems/unnamed.p',unknown)).
fof(next342,plain,p(c343),inference(resolution,[status(thm)],[next341,leaf342])).
fof(leaf343,axiom,![Y]: (p(c344) | ~p(Y) | c343 != Y),file('Problems/unnamed.p',unknown)).
fof(next343,plain,p(c344),inference(resolution,[status(thm)],[next342,leaf343])).
fof(leaf344,axiom,![Y]: (p(c345) | ~p(Y) | c344 != Y),file('Problems/unnamed.p',unknown)).
fof(next344,plain,p(c345),inference(resolution,[status(thm)],[next343,leaf344])).
fof(leaf345,axiom,![Y]: (p(c346) | ~p(Y) | c345 != Y),file('Problems/unnamed.p',unknown)).
fof(next345,plain,p(c346),inference(resolution,[status(thm)],[next344,leaf345])).
fof(leaf346,axiom,![Y]: (p(c347) | ~p(Y) | c346 != Y),file('Problems/unnamed.p',unknown)).
fof(next346,plain,p(c347),inference(resolution,[status(thm)],[next345,leaf346])).
fof(leaf347,axiom,![Y]: (p(c348) | ~p(Y) | c347 != Y),file('Problems/unnamed.p',unknown)).
fof(next347,plain,p(c348),inference(resolution,[status(thm)],[next346,leaf347])).
fof(leaf348,axiom,![Y]: (p(c349) | ~p(Y) | c348 != Y),file('Problems/unnamed.p',unknown)).
fof(next348,plain,p(c349),inference(resolution,[status(thm)],[next347,leaf348])).
fof(leaf349,axiom,![Y]: (p(c350) | ~p(Y) | c349 != Y),file('Problems/unnamed.p',unknown)).
fof(next349,plain,p(c350),inference(resolution,[status(thm)],[next348,leaf349])).
fof(leaf350,axiom,![Y]: (p(c351) | ~p(Y) | c350 != Y),file('Problems/unnamed.p',unknown)).
fof(next350,plain,p(c351),inference(resolution,[status(thm)],[next349,leaf350])).
fof(leaf351,axiom,![Y]: (p(c352) | ~p(Y) | c351 != Y),file('Problems/unnamed.p',unknown)).
fof(next351,plain,p(c352),inference(resolution,[status(thm)],[next350,leaf351])).
fof(leaf352,axiom,![Y]: (p(c353) | ~p(Y) | c352 != Y),file('Problems/unnamed.p',unknown)).
fof(next352,plain,p(c353),inference(resolution,[status(thm)],[next351,leaf352])).
fof(leaf353,axiom,![Y]: (p(c354) | ~p(Y) | c353 != Y),file('Problems/unnamed.p',unknown)).
fof(next353,plain,p(c354),inference(resolution,[status(thm)],[next352,leaf353])).
fof(leaf354,axiom,![Y]: (p(c355) | ~p(Y) | c354 != Y),file('Problems/unnamed.p',unknown)).
fof(next354,plain,p(c355),inference(resolution,[status(thm)],[next353,leaf354])).
fof(leaf355,axiom,![Y]: (p(c356) | ~p(Y) | c355 != Y),file('Problems/unnamed.p',unknown)).
fof(next355,plain,p(c356),inference(resolution,[status(thm)],[next354,leaf355])).
fof(leaf356,axiom,![Y]: (p(c357) | ~p(Y) | c356 != Y),file('Problems/unnamed.p',unknown)).
fof(next356,plain,p(c357),inference(resolution,[status(thm)],[next355,leaf356])).
fof(leaf357,axiom,![Y]: (p(c358) | ~p(Y) | c357 != Y),file('Problems/unnamed.p',unknown)).
fof(next357,plain,p(c358),inference(resolution,[status(thm)],[next356,leaf357])).
fof(leaf358,axiom,![Y]: (p(c359) | ~p(Y) | c358 != Y),file('Problems/unnamed.p',unknown)).
fof(next358,plain,p(c359),inference(resolution,[status(thm)],[next357,leaf358])).
fof(leaf359,axiom,![Y]: (p(c360) | ~p(Y) | c359 != Y),file('Problems/unnamed.p',unknown)).
fof(next359,plain,p(c360),inference(resolution,[status(thm)],[next358,leaf359])).
fof(leaf360,axiom,![Y]: (p(c361) | ~p(Y) | c360 != Y),file('Problems/unnamed.p',unknown)).
fof(next360,plain,p(c361),inference(resolution,[status(thm)],[next359,leaf360])).
fof(leaf361,axiom,![Y]: (p(c362) | ~p(Y) | c361 != Y),file('Problems/unnamed.p',unknown)).
fof(next361,plain,p(c362),inference(resolution,[status(thm)],[next360,leaf361])).
fof(leaf362,axiom,![Y]: (p(c363) | ~p(Y) | c362 != Y),file('Problems/unnamed.p',unknown)).
fof(next362,plain,p(c363),inference(resolution,[status(thm)],[next361,leaf362])).
fof(leaf363,axiom,![Y]: (p(c364) | ~p(Y) | c363 != Y),file('Problems/unnamed.p',unknown)).
fof(next363,plain,p(c364),inference(resolution,[status(thm)],[next362,leaf363])).
fof(leaf364,axiom,![Y]: (p(c365) | ~p(Y) | c364 != Y),file('Problems/unnamed.p',unknown)).
fof(next364,plain,p(c365),inference(resolution,[status(thm)],[next363,leaf364])).
fof(leaf365,axiom,![Y]: (p(c366) | ~p(Y) | c365 != Y),file('Problems/unnamed.p',unknown)).
fof(next365,plain,p(c366),inference(resolution,[status(thm)],[next364,leaf365])).
fof(leaf366,axiom,![Y]: (p(c367) | ~p(Y) | c366 != Y),file('Problems/unnamed.p',unknown)).
fof(next366,plain,p(c367),inference(resolution,[status(thm)],[next365,leaf366])).
fof(leaf367,axiom,![Y]: (p(c368) | ~p(Y) | c367 != Y),file('Problems/unnamed.p',unknown)).
fof(next367,plain,p(c368),inference(resolution,[status(thm)],[next366,leaf367])).
fof(leaf368,axiom,![Y]: (p(c369) | ~p(Y) | c368 != Y),file('Problems/unnamed.p',unknown)).
fof(next368,plain,p(c369),inference(resolution,[status(thm)],[next367,leaf368])).
fof(leaf369,axiom,![Y]: (p(c370) | ~p(Y) | c369 != Y),file('Problems/unnamed.p',unknown)).
fof(next369,plain,p(c370),inference(resolution,[status(thm)],[next368,leaf369])).
fof(leaf370,axiom,![Y]: (p(c371) | ~p(Y) | c370 != Y),file('Problems/unnamed.p',unknown)).
fof(next370,plain,p(c371),inference(resolution,[status(thm)],[next369,leaf370])).
fof(leaf371,axiom,![Y]: (p(c372) | ~p(Y) | c371 != Y),file('Problems/unnamed.p',unknown)).
fof(next371,plain,p(c372),inference(resolution,[status(thm)],[next370,leaf371])).
fof(leaf372,axiom,![Y]: (p(c373) | ~p(Y) | c372 != Y),file('Problems/unnamed.p',unknown)).
fof(next372,plain,p(c373),inference(resolution,[status(thm)],[next371,leaf372])).
fof(leaf373,axiom,![Y]: (p(c374) | ~p(Y) | c373 != Y),file('Problems/unnamed.p',unknown)).
fof(next373,plain,p(c374),inference(resolution,[status(thm)],[next372,leaf373])).
fof(leaf374,axiom,![Y]: (p(c375) | ~p(Y) | c374 != Y),file('Problems/unnamed.p',unknown)).
fof(next374,plain,p(c375),inference(resolution,[status(thm)],[next373,leaf374])).
fof(leaf375,axiom,![Y]: (p(c376) | ~p(Y) | c375 != Y),file('Problems/unnamed.p',unknown)).
fof(next375,plain,p(c376),inference(resolution,[status(thm)],[next374,leaf375])).
fof(leaf376,axiom,![Y]: (p(c377) | ~p(Y) | c376 != Y),file('Problems/unnamed.p',unknown)).
fof(next376,plain,p(c377),inference(resolution,[status(thm)],[next375,leaf376])).
fof(leaf377,axiom,![Y]: (p(c378) | ~p(Y) | c377 != Y),file('Problems/unnamed.p',unknown)).
fof(next377,plain,p(c378),inference(resolution,[status(thm)],[next376,leaf377])).
fof(leaf378,axiom,![Y]: (p(c379) | ~p(Y) | c378 != Y),file('Problems/unnamed.p',unknown)).
fof(next378,plain,p(c379),inference(resolution,[status(thm)],[next377,leaf378])).
fof(leaf379,axiom,![Y]: (p(c380) | ~p(Y) | c379 != Y),file('Problems/unnamed.p',unknown)).
fof(next379,plain,p(c380),inference(resolution,[status(thm)],[next378,leaf379])).
fof(leaf380,axiom,![Y]: (p(c381) | ~p(Y) | c380 != Y),file('Problems/unnamed.p',unknown)).
fof(next380,plain,p(c381),inference(resolution,[status(thm)],[next379,leaf380])).
fof(leaf381,axiom,![Y]: (p(c382) | ~p(Y) | c381 != Y),file('Problems/unnamed.p',unknown)).
fof(next381,plain,p(c382),inference(resolution,[status(thm)],[next380,leaf381])).
fof(leaf382,axiom,![Y]: (p(c383) | ~p(Y) | c382 != Y),file('Problems/unnamed.p',unknown)).
fof(next382,plain,p(c383),inference(resolution,[status(thm)],[next381,leaf382])).
fof(leaf383,axiom,![Y]: (p(c384) | ~p(Y) | c383 != Y),file('Problems/unnamed.p',unknown)).
fof(next383,plain,p(c384),inference(resolution,[status(thm)],[next382,leaf383])).
fof(leaf384,axiom,![Y]: (p(c385) | ~p(Y) | c384 != Y),file('Problems/unnamed.p',unknown)).
fof(next384,plain,p(c385),inference(resolution,[status(thm)],[next383,leaf384])).
fof(leaf385,axiom,![Y]: (p(c386) | ~p(Y) | c385 != Y),file('Problems/unnamed.p',unknown)).
fof(next385,plain,p(c386),inference(resolution,[status(thm)],[next384,leaf385])).
fof(leaf386,axiom,![Y]: (p(c387) | ~p(Y) | c386 != Y),file('Problems/unnamed.p',unknown)).
fof(next386,plain,p(c387),inference(resolution,[status(thm)],[next385,leaf386])).
fof(leaf387,axiom,![Y]: (p(c388) | ~p(Y) | c387 != Y),file('Problems/unnamed.p',unknown)).
fof(next387,plain,p(c388),inference(resolution,[status(thm)],[next386,leaf387])).
fof(leaf388,axiom,![Y]: (p(c389) | ~p(Y) | c388 != Y),file('Problems/unnamed.p',unknown)).
fof(next388,plain,p(c389),inference(resolution,[status(thm)],[next387,leaf388])).
fof(leaf389,axiom,![Y]: (p(c390) | ~p(Y) | c389 != Y),file('Problems/unnamed.p',unknown)).
fof(next389,plain,p(c390),inference(resolution,[status(thm)],[next388,leaf389])).
fof(leaf390,axiom,![Y]: (p(c391) | ~p(Y) | c390 != Y),file('Problems/unnamed.p',unknown)).
fof(next390,plain,p(c391),inference(resolution,[status(thm)],[next389,leaf390])).
fof(leaf391,axiom,![Y]: (p(c392) | ~p(Y) | c391 != Y),file('Problems/unnamed.p',unknown)).
fof(next391,plain,p(c392),inference(resolution,[status(thm)],[next390,leaf391])).
fof(leaf392,axiom,![Y]: (p(c393) | ~p(Y) | c392 != Y),file('Problems/unnamed.p',unknown)).
fof(next392,plain,p(c393),inference(resolution,[status(thm)],[next391,leaf392])).
fof(leaf393,axiom,![Y]: (p(c394) | ~p(Y) | c393 != Y),file('Problems/unnamed.p',unknown)).
fof(next393,plain,p(c394),inference(resolution,[status(thm)],[next392,leaf393])).
fof(leaf394,axiom,![Y]: (p(c395) | ~p(Y) | c394 != Y),file('Problems/unnamed.p',unknown)).
fof(next394,plain,p(c395),inference(resolution,[status(thm)],[next393,leaf394])).
fof(leaf395,axiom,![Y]: (p(c396) | ~p(Y) | c395 != Y),file('Problems/unnamed.p',unknown)).
fof(next395,plain,p(c396),inference(resolution,[status(thm)],[next394,leaf395])).
fof(leaf396,axiom,![Y]: (p(c397) | ~p(Y) | c396 != Y),file('Problems/unnamed.p',unknown)).
fof(next396,plain,p(c397),inference(resolution,[status(thm)],[next395,leaf396])).
fof(leaf397,axiom,![Y]: (p(c398) | ~p(Y) | c397 != Y),file('Problems/unnamed.p',unknown)).
fof(next397,plain,p(c398),inference(resolution,[status(thm)],[next396,leaf397])).
fof(leaf398,axiom,![Y]: (p(c399) | ~p(Y) | c398 != Y),file('Problems/unnamed.p',unknown)).
fof(next398,plain,p(c399),inference(resolution,[status(thm)],[next397,leaf398])).
fof(leaf399,axiom,![Y]: (p(c400) | ~p(Y) | c399 != Y),file('Problems/unnamed.p',unknown)).
fof(next399,plain,p(c400),inference(resolution,[status(thm)],[next398,leaf399])).
fof(leaf400,axiom,![Y]: (p(c401) | ~p(Y) | c400 != Y),file('Problems/unnamed.p',unknown)).
fof(next400,plain,p(c401),inference(resolution,[status(thm)],[next399,leaf400])).
fof(leaf401,axiom,![Y]: (p(c402) | ~p(Y) | c401 != Y),file('Problems/unnamed.p',unknown)).
fof(next401,plain,p(c402),inference(resolution,[status(thm)],[next400,leaf401])).
fof(leaf402,axiom,![Y]: (p(c403) | ~p(Y) | c402 != Y),file('Problems/unnamed.p',unknown)).
fof(next402,plain,p(c403),inference(resolution,[status(thm)],[next401,leaf402])).
fof(leaf403,axiom,![Y]: (p(c404) | ~p(Y) | c403 != Y),file('Problems/unnamed.p',unknown)).
fof(next403,plain,p(c404),inference(resolution,[status(thm)],[next402,leaf403])).
fof(leaf404,axiom,![Y]: (p(c405) | ~p(Y) | c404 != Y),file('Problems/unnamed.p',unknown)).
fof(next404,plain,p(c405),inference(resolution,[status(thm)],[next403,leaf404])).
fof(leaf405,axiom,![Y]: (p(c406) | ~p(Y) | c405 != Y),file('Problems/unnamed.p',unknown)).
fof(next405,plain,p(c406),inference(resolution,[status(thm)],[next404,leaf405])).
fof(leaf406,axiom,![Y]: (p(c407) | ~p(Y) | c406 != Y),file('Problems/unnamed.p',unknown)).
fof(next406,plain,p(c407),inference(resolution,[status(thm)],[next405,leaf406])).
fof(leaf407,axiom,![Y]: (p(c408) | ~p(Y) | c407 != Y),file('Problems/unnamed.p',unknown)).
fof(next407,plain,p(c408),inference(resolution,[status(thm)],[next406,leaf407])).
fof(leaf408,axiom,![Y]: (p(c409) | ~p(Y) | c408 != Y),file('Problems/unnamed.p',unknown)).
fof(next408,plain,p(c409),inference(resolution,[status(thm)],[next407,leaf408])).
fof(leaf409,axiom,![Y]: (p(c410) | ~p(Y) | c409 != Y),file('Problems/unnamed.p',unknown)).
fof(next409,plain,p(c410),inference(resolution,[status(thm)],[next408,leaf409])).
fof(leaf410,axiom,![Y]: (p(c411) | ~p(Y) | c410 != Y),file('Problems/unnamed.p',unknown)).
fof(next410,plain,p(c411),inference(resolution,[status(thm)],[next409,leaf410])).
fof(leaf411,axiom,![Y]: (p(c412) | ~p(Y) | c411 != Y),file('Problems/unnamed.p',unknown)).
fof(next411,plain,p(c412),inference(resolution,[status(thm)],[next410,leaf411])).
fof(leaf412,axiom,![Y]: (p(c413) | ~p(Y) | c412 != Y),file('Problems/unnamed.p',unknown)).
fof(next412,plain,p(c413),inference(resolution,[status(thm)],[next411,leaf412])).
fof(leaf413,axiom,![Y]: (p(c414) | ~p(Y) | c413 != Y),file('Problems/unnamed.p',unknown)).
fof(next413,plain,p(c414),inference(resolution,[status(thm)],[next412,leaf413])).
fof(leaf414,axiom,![Y]: (p(c415) | ~p(Y) | c414 != Y),file('Problems/unnamed.p',unknown)).
fof(next414,plain,p(c415),inference(resolution,[status(thm)],[next413,leaf414])).
fof(leaf415,axiom,![Y]: (p(c416) | ~p(Y) | c415 != Y),file('Problems/unnamed.p',unknown)).
fof(next415,plain,p(c416),inference(resolution,[status(thm)],[next414,leaf415])).
fof(leaf416,axiom,![Y]: (p(c417) | ~p(Y) | c416 != Y),file('Problems/unnamed.p',unknown)).
fof(next416,plain,p(c417),inference(resolution,[status(thm)],[next415,leaf416])).
fof(leaf417,axiom,![Y]: (p(c418) | ~p(Y) | c417 != Y),file('Problems/unnamed.p',unknown)).
fof(next417,plain,p(c418),inference(resolution,[status(thm)],[next416,leaf417])).
fof(leaf418,axiom,![Y]: (p(c419) | ~p(Y) | c418 != Y),file('Problems/unnamed.p',unknown)).
fof(next418,plain,p(c419),inference(resolution,[status(thm)],[next417,leaf418])).
fof(leaf419,axiom,![Y]: (p(c420) | ~p(Y) | c419 != Y),file('Problems/unnamed.p',unknown)).
fof(next419,plain,p(c420),inference(resolution,[status(thm)],[next418,leaf419])).
fof(leaf420,axiom,![Y]: (p(c421) | ~p(Y) | c420 != Y),file('Problems/unnamed.p',unknown)).
fof(next420,plain,p(c421),inference(resolution,[status(thm)],[next419,leaf420])).
fof(leaf421,axiom,![Y]: (p(c422) | ~p(Y) | c421 != Y),file('Problems/unnamed.p',unknown)).
fof(next421,plain,p(c422),inference(resolution,[status(thm)],[next420,leaf421])).
fof(leaf422,axiom,![Y]: (p(c423) | ~p(Y) | c422 != Y),file('Problems/unnamed.p',unknown)).
fof(next422,plain,p(c423),inference(resolution,[status(thm)],[next421,leaf422])).
fof(leaf423,axiom,![Y]: (p(c424) | ~p(Y) | c423 != Y),file('Problems/unnamed.p',unknown)).
fof(next423,plain,p(c424),inference(resolution,[status(thm)],[next422,leaf423])).
fof(leaf424,axiom,![Y]: (p(c425) | ~p(Y) | c424 != Y),file('Problems/unnamed.p',unknown)).
fof(next424,plain,p(c425),inference(resolution,[status(thm)],[next423,leaf424])).
fof(leaf425,axiom,![Y]: (p(c426) | ~p(Y) | c425 != Y),file('Problems/unnamed.p',unknown)).
fof(next425,plain,p(c426),inference(resolution,[status(thm)],[next424,leaf425])).
fof(leaf426,axiom,![Y]: (p(c427) | ~p(Y) | c426 != Y),file('Problems/unnamed.p',unknown)).
fof(next426,plain,p(c427),inference(resolution,[status(thm)],[next425,leaf426])).
fof(leaf427,axiom,![Y]: (p(c428) | ~p(Y) | c427 != Y),file('Problems/unnamed.p',unknown)).
fof(next427,plain,p(c428),inference(resolution,[status(thm)],[next426,leaf427])).
fof(leaf428,axiom,![Y]: (p(c429) | ~p(Y) | c428 != Y),file('Problems/unnamed.p',unknown)).
fof(next428,plain,p(c429),inference(resolution,[status(thm)],[next427,leaf428])).
fof(leaf429,axiom,![Y]: (p(c430) | ~p(Y) | c429 != Y),file('Problems/unnamed.p',unknown)).
fof(next429,plain,p(c430),inference(resolution,[status(thm)],[next428,leaf429])).
fof(leaf430,axiom,![Y]: (p(c431) | ~p(Y) | c430 != Y),file('Problems/unnamed.p',unknown)).
fof(next430,plain,p(c431),inference(resolution,[status(thm)],[next429,leaf430])).
fof(leaf431,axiom,![Y]: (p(c432) | ~p(Y) | c431 != Y),file('Problems/unnamed.p',unknown)).
fof(next431,plain,p(c432),inference(resolution,[status(thm)],[next430,leaf431])).
fof(leaf432,axiom,![Y]: (p(c433) | ~p(Y) | c432 != Y),file('Problems/unnamed.p',unknown)).
fof(next432,plain,p(c433),inference(resolution,[status(thm)],[next431,leaf432])).
fof(leaf433,axiom,![Y]: (p(c434) | ~p(Y) | c433 != Y),file('Problems/unnamed.p',unknown)).
fof(next433,plain,p(c434),inference(resolution,[status(thm)],[next432,leaf433])).
fof(leaf434,axiom,![Y]: (p(c435) | ~p(Y) | c434 != Y),file('Problems/unnamed.p',unknown)).
fof(next434,plain,p(c435),inference(resolution,[status(thm)],[next433,leaf434])).
fof(leaf435,axiom,![Y]: (p(c436) | ~p(Y) | c435 != Y),file('Problems/unnamed.p',unknown)).
fof(next435,plain,p(c436),inference(resolution,[status(thm)],[next434,leaf435])).
fof(leaf436,axiom,![Y]: (p(c437) | ~p(Y) | c436 != Y),file('Problems/unnamed.p',unknown)).
fof(next436,plain,p(c437),inference(resolution,[status(thm)],[next435,leaf436])).
fof(leaf437,axiom,![Y]: (p(c438) | ~p(Y) | c437 != Y),file('Problems/unnamed.p',unknown)).
fof(next437,plain,p(c438),inference(resolution,[status(thm)],[next436,leaf437])).
fof(leaf438,axiom,![Y]: (p(c439) | ~p(Y) | c438 != Y),file('Problems/unnamed.p',unknown)).
fof(next438,plain,p(c439),inference(resolution,[status(thm)],[next437,leaf438])).
fof(leaf439,axiom,![Y]: (p(c440) | ~p(Y) | c439 != Y),file('Problems/unnamed.p',unknown)).
fof(next439,plain,p(c440),inference(resolution,[status(thm)],[next438,leaf439])).
fof(leaf440,axiom,![Y]: (p(c441) | ~p(Y) | c440 != Y),file('Problems/unnamed.p',unknown)).
fof(next440,plain,p(c441),inference(resolution,[status(thm)],[next439,leaf440])).
fof(leaf441,axiom,![Y]: (p(c442) | ~p(Y) | c441 != Y),file('Problems/unnamed.p',unknown)).
fof(next441,plain,p(c442),inference(resolution,[status(thm)],[next440,leaf441])).
fof(leaf442,axiom,![Y]: (p(c443) | ~p(Y) | c442 != Y),file('Problems/unnamed.p',unknown)).
fof(next442,plain,p(c443),inference(resolution,[status(thm)],[next441,leaf442])).
fof(leaf443,axiom,![Y]: (p(c444) | ~p(Y) | c443 != Y),file('Problems/unnamed.p',unknown)).
fof(next443,plain,p(c444),inference(resolution,[status(thm)],[next442,leaf443])).
fof(leaf444,axiom,![Y]: (p(c445) | ~p(Y) | c444 != Y),file('Problems/unnamed.p',unknown)).
fof(next444,plain,p(c445),inference(resolution,[status(thm)],[next443,leaf444])).
fof(leaf445,axiom,![Y]: (p(c446) | ~p(Y) | c445 != Y),file('Problems/unnamed.p',unknown)).
fof(next445,plain,p(c446),inference(resolution,[status(thm)],[next444,leaf445])).
fof(leaf446,axiom,![Y]: (p(c447) | ~p(Y) | c446 != Y),file('Problems/unnamed.p',unknown)).
fof(next446,plain,p(c447),inference(resolution,[status(thm)],[next445,leaf446])).
fof(leaf447,axiom,![Y]: (p(c448) | ~p(Y) | c447 != Y),file('Problems/unnamed.p',unknown)).
fof(next447,plain,p(c448),inference(resolution,[status(thm)],[next446,leaf447])).
fof(leaf448,axiom,![Y]: (p(c449) | ~p(Y) | c448 != Y),file('Problems/unnamed.p',unknown)).
fof(next448,plain,p(c449),inference(resolution,[status(thm)],[next447,leaf448])).
fof(leaf449,axiom,![Y]: (p(c450) | ~p(Y) | c449 != Y),file('Problems/unnamed.p',unknown)).
fof(next449,plain,p(c450),inference(resolution,[status(thm)],[next448,leaf449])).
fof(leaf450,axiom,![Y]: (p(c451) | ~p(Y) | c450 != Y),file('Problems/unnamed.p',unknown)).
fof(next450,plain,p(c451),inference(resolution,[status(thm)],[next449,leaf450])).
fof(leaf451,axiom,![Y]: (p(c452) | ~p(Y) | c451 != Y),file('Problems/unnamed.p',unknown)).
fof(next451,plain,p(c452),inference(resolution,[status(thm)],[next450,leaf451])).
fof(leaf452,axiom,![Y]: (p(c453) | ~p(Y) | c452 != Y),file('Problems/unnamed.p',unknown)).
fof(next452,plain,p(c453),inference(resolution,[status(thm)],[next451,leaf452])).
fof(leaf453,axiom,![Y]: (p(c454) | ~p(Y) | c453 != Y),file('Problems/unnamed.p',unknown)).
fof(next453,plain,p(c454),inference(resolution,[status(thm)],[next452,leaf453])).
fof(leaf454,axiom,![Y]: (p(c455) | ~p(Y) | c454 != Y),file('Problems/unnamed.p',unknown)).
fof(next454,plain,p(c455),inference(resolution,[status(thm)],[next453,leaf454])).
fof(leaf455,axiom,![Y]: (p(c456) | ~p(Y) | c455 != Y),file('Problems/unnamed.p',unknown)).
fof(next455,plain,p(c456),inference(resolution,[status(thm)],[next454,leaf455])).
fof(leaf456,axiom,![Y]: (p(c457) | ~p(Y) | c456 != Y),file('Problems/unnamed.p',unknown)).
fof(next456,plain,p(c457),inference(resolution,[status(thm)],[next455,leaf456])).
fof(leaf457,axiom,![Y]: (p(c458) | ~p(Y) | c457 != Y),file('Problems/unnamed.p',unknown)).
fof(next457,plain,p(c458),inference(resolution,[status(thm)],[next456,leaf457])).
fof(leaf458,axiom,![Y]: (p(c459) | ~p(Y) | c458 != Y),file('Problems/unnamed.p',unknown)).
fof(next458,plain,p(c459),inference(resolution,[status(thm)],[next457,leaf458])).
fof(leaf459,axiom,![Y]: (p(c460) | ~p(Y) | c459 != Y),file('Problems/unnamed.p',unknown)).
fof(next459,plain,p(c460),inference(resolution,[status(thm)],[next458,leaf459])).
fof(leaf460,axiom,![Y]: (p(c461) | ~p(Y) | c460 != Y),file('Problems/unnamed.p',unknown)).
fof(next460,plain,p(c461),inference(resolution,[status(thm)],[next459,leaf460])).
fof(leaf461,axiom,![Y]: (p(c462) | ~p(Y) | c461 != Y),file('Problems/unnamed.p',unknown)).
fof(next461,plain,p(c462),inference(resolution,[status(thm)],[next460,leaf461])).
fof(leaf462,axiom,![Y]: (p(c463) | ~p(Y) | c462 != Y),file('Problems/unnamed.p',unknown)).
fof(next462,plain,p(c463),inference(resolution,[status(thm)],[next461,leaf462])).
fof(leaf463,axiom,![Y]: (p(c464) | ~p(Y) | c463 != Y),file('Problems/unnamed.p',unknown)).
fof(next463,plain,p(c464),inference(resolution,[status(thm)],[next462,leaf463])).
fof(leaf464,axiom,![Y]: (p(c465) | ~p(Y) | c464 != Y),file('Problems/unnamed.p',unknown)).
fof(next464,plain,p(c465),inference(resolution,[status(thm)],[next463,leaf464])).
fof(leaf465,axiom,![Y]: (p(c466) | ~p(Y) | c465 != Y),file('Problems/unnamed.p',unknown)).
fof(next465,plain,p(c466),inference(resolution,[status(thm)],[next464,leaf465])).
fof(leaf466,axiom,![Y]: (p(c467) | ~p(Y) | c466 != Y),file('Problems/unnamed.p',unknown)).
fof(next466,plain,p(c467),inference(resolution,[status(thm)],[next465,leaf466])).
fof(leaf467,axiom,![Y]: (p(c468) | ~p(Y) | c467 != Y),file('Problems/unnamed.p',unknown)).
fof(next467,plain,p(c468),inference(resolution,[status(thm)],[next466,leaf467])).
fof(leaf468,axiom,![Y]: (p(c469) | ~p(Y) | c468 != Y),file('Problems/unnamed.p',unknown)).
fof(next468,plain,p(c469),inference(resolution,[status(thm)],[next467,leaf468])).
fof(leaf469,axiom,![Y]: (p(c470) | ~p(Y) | c469 != Y),file('Problems/unnamed.p',unknown)).
fof(next469,plain,p(c470),inference(resolution,[status(thm)],[next468,leaf469])).
fof(leaf470,axiom,![Y]: (p(c471) | ~p(Y) | c470 != Y),file('Problems/unnamed.p',unknown)).
fof(next470,plain,p(c471),inference(resolution,[status(thm)],[next469,leaf470])).
fof(leaf471,axiom,![Y]: (p(c472) | ~p(Y) | c471 != Y),file('Problems/unnamed.p',unknown)).
fof(next471,plain,p(c472),inference(resolution,[status(thm)],[next470,leaf471])).
fof(leaf472,axiom,![Y]: (p(c473) | ~p(Y) | c472 != Y),file('Problems/unnamed.p',unknown)).
fof(next472,plain,p(c473),inference(resolution,[status(thm)],[next471,leaf472])).
fof(leaf473,axiom,![Y]: (p(c474) | ~p(Y) | c473 != Y),file('Problems/unnamed.p',unknown)).
fof(next473,plain,p(c474),inference(resolution,[status(thm)],[next472,leaf473])).
fof(leaf474,axiom,![Y]: (p(c475) | ~p(Y) | c474 != Y),file('Problems/unnamed.p',unknown)).
fof(next474,plain,p(c475),inference(resolution,[status(thm)],[next473,leaf474])).
fof(leaf475,axiom,![Y]: (p(c476) | ~p(Y) | c475 != Y),file('Problems/unnamed.p',unknown)).
fof(next475,plain,p(c476),inference(resolution,[status(thm)],[next474,leaf475])).
fof(leaf476,axiom,![Y]: (p(c477) | ~p(Y) | c476 != Y),file('Problems/unnamed.p',unknown)).
fof(next476,plain,p(c477),inference(resolution,[status(thm)],[next475,leaf476])).
fof(leaf477,axiom,![Y]: (p(c478) | ~p(Y) | c477 != Y),file('Problems/unnamed.p',unknown)).
fof(next477,plain,p(c478),inference(resolution,[status(thm)],[next476,leaf477])).
fof(leaf478,axiom,![Y]: (p(c479) | ~p(Y) | c478 != Y),file('Problems/unnamed.p',unknown)).
fof(next478,plain,p(c479),inference(resolution,[status(thm)],[next477,leaf478])).
fof(leaf479,axiom,![Y]: (p(c480) | ~p(Y) | c479 != Y),file('Problems/unnamed.p',unknown)).
fof(next479,plain,p(c480),inference(resolution,[status(thm)],[next478,leaf479])).
fof(leaf480,axiom,![Y]: (p(c481) | ~p(Y) | c480 != Y),file('Problems/unnamed.p',unknown)).
fof(next480,plain,p(c481),inference(resolution,[status(thm)],[next479,leaf480])).
fof(leaf481,axiom,![Y]: (p(c482) | ~p(Y) | c481 != Y),file('Problems/unnamed.p',unknown)).
fof(next481,plain,p(c482),inference(resolution,[status(thm)],[next480,leaf481])).
fof(leaf482,axiom,![Y]: (p(c483) | ~p(Y) | c482 != Y),file('Problems/unnamed.p',unknown)).
fof(next482,plain,p(c483),inference(resolution,[status(thm)],[next481,leaf482])).
fof(leaf483,axiom,![Y]: (p(c484) | ~p(Y) | c483 != Y),file('Problems/unnamed.p',unknown)).
fof(next483,plain,p(c484),inference(resolution,[status(thm)],[next482,leaf483])).
fof(leaf484,axiom,![Y]: (p(c485) | ~p(Y) | c484 != Y),file('Problems/unnamed.p',unknown)).
fof(next484,plain,p(c485),inference(resolution,[status(thm)],[next483,leaf484])).
fof(leaf485,axiom,![Y]: (p(c486) | ~p(Y) | c485 != Y),file('Problems/unnamed.p',unknown)).
fof(next485,plain,p(c486),inference(resolution,[status(thm)],[next484,leaf485])).
fof(leaf486,axiom,![Y]: (p(c487) | ~p(Y) | c486 != Y),file('Problems/unnamed.p',unknown)).
fof(next486,plain,p(c487),inference(resolution,[status(thm)],[next485,leaf486])).
fof(leaf487,axiom,![Y]: (p(c488) | ~p(Y) | c487 != Y),file('Problems/unnamed.p',unknown)).
fof(next487,plain,p(c488),inference(resolution,[status(thm)],[next486,leaf487])).
fof(leaf488,axiom,![Y]: (p(c489) | ~p(Y) | c488 != Y),file('Problems/unnamed.p',unknown)).
fof(next488,plain,p(c489),inference(resolution,[status(thm)],[next487,leaf488])).
fof(leaf489,axiom,![Y]: (p(c490) | ~p(Y) | c489 != Y),file('Problems/unnamed.p',unknown)).
fof(next489,plain,p(c490),inference(resolution,[status(thm)],[next488,leaf489])).
fof(leaf490,axiom,![Y]: (p(c491) | ~p(Y) | c490 != Y),file('Problems/unnamed.p',unknown)).
fof(next490,plain,p(c491),inference(resolution,[status(thm)],[next489,leaf490])).
fof(leaf491,axiom,![Y]: (p(c492) | ~p(Y) | c491 != Y),file('Problems/unnamed.p',unknown)).
fof(next491,plain,p(c492),inference(resolution,[status(thm)],[next490,leaf491])).
fof(leaf492,axiom,![Y]: (p(c493) | ~p(Y) | c492 != Y),file('Problems/unnamed.p',unknown)).
fof(next492,plain,p(c493),inference(resolution,[status(thm)],[next491,leaf492])).
fof(leaf493,axiom,![Y]: (p(c494) | ~p(Y) | c493 != Y),file('Problems/unnamed.p',unknown)).
fof(next493,plain,p(c494),inference(resolution,[status(thm)],[next492,leaf493])).
fof(leaf494,axiom,![Y]: (p(c495) | ~p(Y) | c494 != Y),file('Problems/unnamed.p',unknown)).
fof(next494,plain,p(c495),inference(resolution,[status(thm)],[next493,leaf494])).
fof(leaf495,axiom,![Y]: (p(c496) | ~p(Y) | c495 != Y),file('Problems/unnamed.p',unknown)).
fof(next495,plain,p(c496),inference(resolution,[status(thm)],[next494,leaf495])).
fof(leaf496,axiom,![Y]: (p(c497) | ~p(Y) | c496 != Y),file('Problems/unnamed.p',unknown)).
fof(next496,plain,p(c497),inference(resolution,[status(thm)],[next495,leaf496])).
fof(leaf497,axiom,![Y]: (p(c498) | ~p(Y) | c497 != Y),file('Problems/unnamed.p',unknown)).
fof(next497,plain,p(c498),inference(resolution,[status(thm)],[next496,leaf497])).
fof(leaf498,axiom,![Y]: (p(c499) | ~p(Y) | c498 != Y),file('Problems/unnamed.p',unknown)).
fof(next498,plain,p(c499),inference(resolution,[status(thm)],[next497,leaf498])).
fof(leaf499,axiom,![Y]: (p(c500) | ~p(Y) | c499 != Y),file('Problems/unnamed.p',unknown)).
fof(next499,plain,p(c500),inference(resolution,[status(thm)],[next498,leaf499])).
fof(leaf500,axiom,![Y]: (p(c501) | ~p(Y) | c500 != Y),file('Problems/unnamed.p',unknown)).
fof(next500,plain,p(c501),inference(resolution,[status(thm)],[next499,leaf500])).
fof(leaf501,axiom,![Y]: (p(c502) | ~p(Y) | c501 != Y),file('Problems/unnamed.p',unknown)).
fof(next501,plain,p(c502),inference(resolution,[status(thm)],[next500,leaf501])).
fof(leaf502,axiom,![Y]: (p(c503) | ~p(Y) | c502 != Y),file('Problems/unnamed.p',unknown)).
fof(next502,plain,p(c503),inference(resolution,[status(thm)],[next501,leaf502])).
fof(leaf503,axiom,![Y]: (p(c504) | ~p(Y) | c503 != Y),file('Problems/unnamed.p',unknown)).
fof(next503,plain,p(c504),inference(resolution,[status(thm)],[next502,leaf503])).
fof(leaf504,axiom,![Y]: (p(c505) | ~p(Y) | c504 != Y),file('Problems/unnamed.p',unknown)).
fof(next504,plain,p(c505),inference(resolution,[status(thm)],[next503,leaf504])).
fof(leaf505,axiom,![Y]: (p(c506) | ~p(Y) | c505 != Y),file('Problems/unnamed.p',unknown)).
fof(next505,plain,p(c506),inference(resolution,[status(thm)],[next504,leaf505])).
fof(leaf506,axiom,![Y]: (p(c507) | ~p(Y) | c506 != Y),file('Problems/unnamed.p',unknown)).
fof(next506,plain,p(c507),inference(resolution,[status(thm)],[next505,leaf506])).
fof(leaf507,axiom,![Y]: (p(c508) | ~p(Y) | c507 != Y),file('Problems/unnamed.p',unknown)).
fof(next507,plain,p(c508),inference(resolution,[status(thm)],[next506,leaf507])).
fof(leaf508,axiom,![Y]: (p(c509) | ~p(Y) | c508 != Y),file('Problems/unnamed.p',unknown)).
fof(next508,plain,p(c509),inference(resolution,[status(thm)],[next507,leaf508])).
fof(leaf509,axiom,![Y]: (p(c510) | ~p(Y) | c509 != Y),file('Problems/unnamed.p',unknown)).
fof(next509,plain,p(c510),inference(resolution,[status(thm)],[next508,leaf509])).
fof(leaf510,axiom,![Y]: (p(c511) | ~p(Y) | c510 != Y),file('Problems/unnamed.p',unknown)).
fof(next510,plain,p(c511),inference(resolution,[status(thm)],[next509,leaf510])).
fof(leaf511,axiom,![Y]: (p(c512) | ~p(Y) | c511 != Y),file('Problems/unnamed.p',unknown)).
fof(next511,plain,p(c512),inference(resolution,[status(thm)],[next510,leaf511])).
fof(leaf512,axiom,![Y]: (p(c513) | ~p(Y) | c512 != Y),file('Problems/unnamed.p',unknown)).
fof(next512,plain,p(c513),inference(resolution,[status(thm)],[next511,leaf512])).
fof(leaf513,axiom,![Y]: (p(c514) | ~p(Y) | c513 != Y),file('Problems/unnamed.p',unknown)).
fof(next513,plain,p(c514),inference(resolution,[status(thm)],[next512,leaf513])).
fof(leaf514,axiom,![Y]: (p(c515) | ~p(Y) | c514 != Y),file('Problems/unnamed.p',unknown)).
fof(next514,plain,p(c515),inference(resolution,[status(thm)],[next513,leaf514])).
fof(leaf515,axiom,![Y]: (p(c516) | ~p(Y) | c515 != Y),file('Problems/unnamed.p',unknown)).
fof(next515,plain,p(c516),inference(resolution,[status(thm)],[next514,leaf515])).
fof(leaf516,axiom,![Y]: (p(c517) | ~p(Y) | c516 != Y),file('Problems/unnamed.p',unknown)).
fof(next516,plain,p(c517),inference(resolution,[status(thm)],[next515,leaf516])).
fof(leaf517,axiom,![Y]: (p(c518) | ~p(Y) | c517 != Y),file('Problems/unnamed.p',unknown)).
fof(next517,plain,p(c518),inference(resolution,[status(thm)],[next516,leaf517])).
fof(leaf518,axiom,![Y]: (p(c519) | ~p(Y) | c518 != Y),file('Problems/unnamed.p',unknown)).
fof(next518,plain,p(c519),inference(resolution,[status(thm)],[next517,leaf518])).
fof(leaf519,axiom,![Y]: (p(c520) | ~p(Y) | c519 != Y),file('Problems/unnamed.p',unknown)).
fof(next519,plain,p(c520),inference(resolution,[status(thm)],[next518,leaf519])).
fof(leaf520,axiom,![Y]: (p(c521) | ~p(Y) | c520 != Y),file('Problems/unnamed.p',unknown)).
fof(next520,plain,p(c521),inference(resolution,[status(thm)],[next519,leaf520])).
fof(leaf521,axiom,![Y]: (p(c522) | ~p(Y) | c521 != Y),file('Problems/unnamed.p',unknown)).
fof(next521,plain,p(c522),inference(resolution,[status(thm)],[next520,leaf521])).
fof(leaf522,axiom,![Y]: (p(c523) | ~p(Y) | c522 != Y),file('Problems/unnamed.p',unknown)).
fof(next522,plain,p(c523),inference(resolution,[status(thm)],[next521,leaf522])).
fof(leaf523,axiom,![Y]: (p(c524) | ~p(Y) | c523 != Y),file('Problems/unnamed.p',unknown)).
fof(next523,plain,p(c524),inference(resolution,[status(thm)],[next522,leaf523])).
fof(leaf524,axiom,![Y]: (p(c525) | ~p(Y) | c524 != Y),file('Problems/unnamed.p',unknown)).
fof(next524,plain,p(c525),inference(resolution,[status(thm)],[next523,leaf524])).
fof(leaf525,axiom,![Y]: (p(c526) | ~p(Y) | c525 != Y),file('Problems/unnamed.p',unknown)).
fof(next525,plain,p(c526),inference(resolution,[status(thm)],[next524,leaf525])).
fof(leaf526,axiom,![Y]: (p(c527) | ~p(Y) | c526 != Y),file('Problems/unnamed.p',unknown)).
fof(next526,plain,p(c527),inference(resolution,[status(thm)],[next525,leaf526])).
fof(leaf527,axiom,![Y]: (p(c528) | ~p(Y) | c527 != Y),file('Problems/unnamed.p',unknown)).
fof(next527,plain,p(c528),inference(resolution,[status(thm)],[next526,leaf527])).
fof(leaf528,axiom,![Y]: (p(c529) | ~p(Y) | c528 != Y),file('Problems/unnamed.p',unknown)).
fof(next528,plain,p(c529),inference(resolution,[status(thm)],[next527,leaf528])).
fof(leaf529,axiom,![Y]: (p(c530) | ~p(Y) | c529 != Y),file('Problems/unnamed.p',unknown)).
fof(next529,plain,p(c530),inference(resolution,[status(thm)],[next528,leaf529])).
fof(leaf530,axiom,![Y]: (p(c531) | ~p(Y) | c530 != Y),file('Problems/unnamed.p',unknown)).
fof(next530,plain,p(c531),inference(resolution,[status(thm)],[next529,leaf530])).
fof(leaf531,axiom,![Y]: (p(c532) | ~p(Y) | c531 != Y),file('Problems/unnamed.p',unknown)).
fof(next531,plain,p(c532),inference(resolution,[status(thm)],[next530,leaf531])).
fof(leaf532,axiom,![Y]: (p(c533) | ~p(Y) | c532 != Y),file('Problems/unnamed.p',unknown)).
fof(next532,plain,p(c533),inference(resolution,[status(thm)],[next531,leaf532])).
fof(leaf533,axiom,![Y]: (p(c534) | ~p(Y) | c533 != Y),file('Problems/unnamed.p',unknown)).
fof(next533,plain,p(c534),inference(resolution,[status(thm)],[next532,leaf533])).
fof(leaf534,axiom,![Y]: (p(c535) | ~p(Y) | c534 != Y),file('Problems/unnamed.p',unknown)).
fof(next534,plain,p(c535),inference(resolution,[status(thm)],[next533,leaf534])).
fof(leaf535,axiom,![Y]: (p(c536) | ~p(Y) | c535 != Y),file('Problems/unnamed.p',unknown)).
fof(next535,plain,p(c536),inference(resolution,[status(thm)],[next534,leaf535])).
fof(leaf536,axiom,![Y]: (p(c537) | ~p(Y) | c536 != Y),file('Problems/unnamed.p',unknown)).
fof(next536,plain,p(c537),inference(resolution,[status(thm)],[next535,leaf536])).
fof(leaf537,axiom,![Y]: (p(c538) | ~p(Y) | c537 != Y),file('Problems/unnamed.p',unknown)).
fof(next537,plain,p(c538),inference(resolution,[status(thm)],[next536,leaf537])).
fof(leaf538,axiom,![Y]: (p(c539) | ~p(Y) | c538 != Y),file('Problems/unnamed.p',unknown)).
fof(next538,plain,p(c539),inference(resolution,[status(thm)],[next537,leaf538])).
fof(leaf539,axiom,![Y]: (p(c540) | ~p(Y) | c539 != Y),file('Problems/unnamed.p',unknown)).
fof(next539,plain,p(c540),inference(resolution,[status(thm)],[next538,leaf539])).
fof(leaf540,axiom,![Y]: (p(c541) | ~p(Y) | c540 != Y),file('Problems/unnamed.p',unknown)).
fof(next540,plain,p(c541),inference(resolution,[status(thm)],[next539,leaf540])).
fof(leaf541,axiom,![Y]: (p(c542) | ~p(Y) | c541 != Y),file('Problems/unnamed.p',unknown)).
fof(next541,plain,p(c542),inference(resolution,[status(thm)],[next540,leaf541])).
fof(leaf542,axiom,![Y]: (p(c543) | ~p(Y) | c542 != Y),file('Problems/unnamed.p',unknown)).
fof(next542,plain,p(c543),inference(resolution,[status(thm)],[next541,leaf542])).
fof(leaf543,axiom,![Y]: (p(c544) | ~p(Y) | c543 != Y),file('Problems/unnamed.p',unknown)).
fof(next543,plain,p(c544),inference(resolution,[status(thm)],[next542,leaf543])).
fof(leaf544,axiom,![Y]: (p(c545) | ~p(Y) | c544 != Y),file('Problems/unnamed.p',unknown)).
fof(next544,plain,p(c545),inference(resolution,[status(thm)],[next543,leaf544])).
fof(leaf545,axiom,![Y]: (p(c546) | ~p(Y) | c545 != Y),file('Problems/unnamed.p',unknown)).
fof(next545,plain,p(c546),inference(resolution,[status(thm)],[next544,leaf545])).
fof(leaf546,axiom,![Y]: (p(c547) | ~p(Y) | c546 != Y),file('Problems/unnamed.p',unknown)).
fof(next546,plain,p(c547),inference(resolution,[status(thm)],[next545,leaf546])).
fof(leaf547,axiom,![Y]: (p(c548) | ~p(Y) | c547 != Y),file('Problems/unnamed.p',unknown)).
fof(next547,plain,p(c548),inference(resolution,[status(thm)],[next546,leaf547])).
fof(leaf548,axiom,![Y]: (p(c549) | ~p(Y) | c548 != Y),file('Problems/unnamed.p',unknown)).
fof(next548,plain,p(c549),inference(resolution,[status(thm)],[next547,leaf548])).
fof(leaf549,axiom,![Y]: (p(c550) | ~p(Y) | c549 != Y),file('Problems/unnamed.p',unknown)).
fof(next549,plain,p(c550),inference(resolution,[status(thm)],[next548,leaf549])).
fof(leaf550,axiom,![Y]: (p(c551) | ~p(Y) | c550 != Y),file('Problems/unnamed.p',unknown)).
fof(next550,plain,p(c551),inference(resolution,[status(thm)],[next549,leaf550])).
fof(leaf551,axiom,![Y]: (p(c552) | ~p(Y) | c551 != Y),file('Problems/unnamed.p',unknown)).
fof(next551,plain,p(c552),inference(resolution,[status(thm)],[next550,leaf551])).
fof(leaf552,axiom,![Y]: (p(c553) | ~p(Y) | c552 != Y),file('Problems/unnamed.p',unknown)).
fof(next552,plain,p(c553),inference(resolution,[status(thm)],[next551,leaf552])).
fof(leaf553,axiom,![Y]: (p(c554) | ~p(Y) | c553 != Y),file('Problems/unnamed.p',unknown)).
fof(next553,plain,p(c554),inference(resolution,[status(thm)],[next552,leaf553])).
fof(leaf554,axiom,![Y]: (p(c555) | ~p(Y) | c554 != Y),file('Problems/unnamed.p',unknown)).
fof(next554,plain,p(c555),inference(resolution,[status(thm)],[next553,leaf554])).
fof(leaf555,axiom,![Y]: (p(c556) | ~p(Y) | c555 != Y),file('Problems/unnamed.p',unknown)).
fof(next555,plain,p(c556),inference(resolution,[status(thm)],[next554,leaf555])).
fof(leaf556,axiom,![Y]: (p(c557) | ~p(Y) | c556 != Y),file('Problems/unnamed.p',unknown)).
fof(next556,plain,p(c557),inference(resolution,[status(thm)],[next555,leaf556])).
fof(leaf557,axiom,![Y]: (p(c558) | ~p(Y) | c557 != Y),file('Problems/unnamed.p',unknown)).
fof(next557,plain,p(c558),inference(resolution,[status(thm)],[next556,leaf557])).
fof(leaf558,axiom,![Y]: (p(c559) | ~p(Y) | c558 != Y),file('Problems/unnamed.p',unknown)).
fof(next558,plain,p(c559),inference(resolution,[status(thm)],[next557,leaf558])).
fof(leaf559,axiom,![Y]: (p(c560) | ~p(Y) | c559 != Y),file('Problems/unnamed.p',unknown)).
fof(next559,plain,p(c560),inference(resolution,[status(thm)],[next558,leaf559])).
fof(leaf560,axiom,![Y]: (p(c561) | ~p(Y) | c560 != Y),file('Problems/unnamed.p',unknown)).
fof(next560,plain,p(c561),inference(resolution,[status(thm)],[next559,leaf560])).
fof(leaf561,axiom,![Y]: (p(c562) | ~p(Y) | c561 != Y),file('Problems/unnamed.p',unknown)).
fof(next561,plain,p(c562),inference(resolution,[status(thm)],[next560,leaf561])).
fof(leaf562,axiom,![Y]: (p(c563) | ~p(Y) | c562 != Y),file('Problems/unnamed.p',unknown)).
fof(next562,plain,p(c563),inference(resolution,[status(thm)],[next561,leaf562])).
fof(leaf563,axiom,![Y]: (p(c564) | ~p(Y) | c563 != Y),file('Problems/unnamed.p',unknown)).
fof(next563,plain,p(c564),inference(resolution,[status(thm)],[next562,leaf563])).
fof(leaf564,axiom,![Y]: (p(c565) | ~p(Y) | c564 != Y),file('Problems/unnamed.p',unknown)).
fof(next564,plain,p(c565),inference(resolution,[status(thm)],[next563,leaf564])).
fof(leaf565,axiom,![Y]: (p(c566) | ~p(Y) | c565 != Y),file('Problems/unnamed.p',unknown)).
fof(next565,plain,p(c566),inference(resolution,[status(thm)],[next564,leaf565])).
fof(leaf566,axiom,![Y]: (p(c567) | ~p(Y) | c566 != Y),file('Problems/unnamed.p',unknown)).
fof(next566,plain,p(c567),inference(resolution,[status(thm)],[next565,leaf566])).
fof(leaf567,axiom,![Y]: (p(c568) | ~p(Y) | c567 != Y),file('Problems/unnamed.p',unknown)).
fof(next567,plain,p(c568),inference(resolution,[status(thm)],[next566,leaf567])).
fof(leaf568,axiom,![Y]: (p(c569) | ~p(Y) | c568 != Y),file('Problems/unnamed.p',unknown)).
fof(next568,plain,p(c569),inference(resolution,[status(thm)],[next567,leaf568])).
fof(leaf569,axiom,![Y]: (p(c570) | ~p(Y) | c569 != Y),file('Problems/unnamed.p',unknown)).
fof(next569,plain,p(c570),inference(resolution,[status(thm)],[next568,leaf569])).
fof(leaf570,axiom,![Y]: (p(c571) | ~p(Y) | c570 != Y),file('Problems/unnamed.p',unknown)).
fof(next570,plain,p(c571),inference(resolution,[status(thm)],[next569,leaf570])).
fof(leaf571,axiom,![Y]: (p(c572) | ~p(Y) | c571 != Y),file('Problems/unnamed.p',unknown)).
fof(next571,plain,p(c572),inference(resolution,[status(thm)],[next570,leaf571])).
fof(leaf572,axiom,![Y]: (p(c573) | ~p(Y) | c572 != Y),file('Problems/unnamed.p',unknown)).
fof(next572,plain,p(c573),inference(resolution,[status(thm)],[next571,leaf572])).
fof(leaf573,axiom,![Y]: (p(c574) | ~p(Y) | c573 != Y),file('Problems/unnamed.p',unknown)).
fof(next573,plain,p(c574),inference(resolution,[status(thm)],[next572,leaf573])).
fof(leaf574,axiom,![Y]: (p(c575) | ~p(Y) | c574 != Y),file('Problems/unnamed.p',unknown)).
fof(next574,plain,p(c575),inference(resolution,[status(thm)],[next573,leaf574])).
fof(leaf575,axiom,![Y]: (p(c576) | ~p(Y) | c575 != Y),file('Problems/unnamed.p',unknown)).
fof(next575,plain,p(c576),inference(resolution,[status(thm)],[next574,leaf575])).
fof(leaf576,axiom,![Y]: (p(c577) | ~p(Y) | c576 != Y),file('Problems/unnamed.p',unknown)).
fof(next576,plain,p(c577),inference(resolution,[status(thm)],[next575,leaf576])).
fof(leaf577,axiom,![Y]: (p(c578) | ~p(Y) | c577 != Y),file('Problems/unnamed.p',unknown)).
fof(next577,plain,p(c578),inference(resolution,[status(thm)],[next576,leaf577])).
fof(leaf578,axiom,![Y]: (p(c579) | ~p(Y) | c578 != Y),file('Problems/unnamed.p',unknown)).
fof(next578,plain,p(c579),inference(resolution,[status(thm)],[next577,leaf578])).
fof(leaf579,axiom,![Y]: (p(c580) | ~p(Y) | c579 != Y),file('Problems/unnamed.p',unknown)).
fof(next579,plain,p(c580),inference(resolution,[status(thm)],[next578,leaf579])).
fof(leaf580,axiom,![Y]: (p(c581) | ~p(Y) | c580 != Y),file('Problems/unnamed.p',unknown)).
fof(next580,plain,p(c581),inference(resolution,[status(thm)],[next579,leaf580])).
fof(leaf581,axiom,![Y]: (p(c582) | ~p(Y) | c581 != Y),file('Problems/unnamed.p',unknown)).
fof(next581,plain,p(c582),inference(resolution,[status(thm)],[next580,leaf581])).
fof(leaf582,axiom,![Y]: (p(c583) | ~p(Y) | c582 != Y),file('Problems/unnamed.p',unknown)).
fof(next582,plain,p(c583),inference(resolution,[status(thm)],[next581,leaf582])).
fof(leaf583,axiom,![Y]: (p(c584) | ~p(Y) | c583 != Y),file('Problems/unnamed.p',unknown)).
fof(next583,plain,p(c584),inference(resolution,[status(thm)],[next582,leaf583])).
fof(leaf584,axiom,![Y]: (p(c585) | ~p(Y) | c584 != Y),file('Problems/unnamed.p',unknown)).
fof(next584,plain,p(c585),inference(resolution,[status(thm)],[next583,leaf584])).
fof(leaf585,axiom,![Y]: (p(c586) | ~p(Y) | c585 != Y),file('Problems/unnamed.p',unknown)).
fof(next585,plain,p(c586),inference(resolution,[status(thm)],[next584,leaf585])).
fof(leaf586,axiom,![Y]: (p(c587) | ~p(Y) | c586 != Y),file('Problems/unnamed.p',unknown)).
fof(next586,plain,p(c587),inference(resolution,[status(thm)],[next585,leaf586])).
fof(leaf587,axiom,![Y]: (p(c588) | ~p(Y) | c587 != Y),file('Problems/unnamed.p',unknown)).
fof(next587,plain,p(c588),inference(resolution,[status(thm)],[next586,leaf587])).
fof(leaf588,axiom,![Y]: (p(c589) | ~p(Y) | c588 != Y),file('Problems/unnamed.p',unknown)).
fof(next588,plain,p(c589),inference(resolution,[status(thm)],[next587,leaf588])).
fof(leaf589,axiom,![Y]: (p(c590) | ~p(Y) | c589 != Y),file('Problems/unnamed.p',unknown)).
fof(next589,plain,p(c590),inference(resolution,[status(thm)],[next588,leaf589])).
fof(leaf590,axiom,![Y]: (p(c591) | ~p(Y) | c590 != Y),file('Problems/unnamed.p',unknown)).
fof(next590,plain,p(c591),inference(resolution,[status(thm)],[next589,leaf590])).
fof(leaf591,axiom,![Y]: (p(c592) | ~p(Y) | c591 != Y),file('Problems/unnamed.p',unknown)).
fof(next591,plain,p(c592),inference(resolution,[status(thm)],[next590,leaf591])).
fof(leaf592,axiom,![Y]: (p(c593) | ~p(Y) | c592 != Y),file('Problems/unnamed.p',unknown)).
fof(next592,plain,p(c593),inference(resolution,[status(thm)],[next591,leaf592])).
fof(leaf593,axiom,![Y]: (p(c594) | ~p(Y) | c593 != Y),file('Problems/unnamed.p',unknown)).
fof(next593,plain,p(c594),inference(resolution,[status(thm)],[next592,leaf593])).
fof(leaf594,axiom,![Y]: (p(c595) | ~p(Y) | c594 != Y),file('Problems/unnamed.p',unknown)).
fof(next594,plain,p(c595),inference(resolution,[status(thm)],[next593,leaf594])).
fof(leaf595,axiom,![Y]: (p(c596) | ~p(Y) | c595 != Y),file('Problems/unnamed.p',unknown)).
fof(next595,plain,p(c596),inference(resolution,[status(thm)],[next594,leaf595])).
fof(leaf596,axiom,![Y]: (p(c597) | ~p(Y) | c596 != Y),file('Problems/unnamed.p',unknown)).
fof(next596,plain,p(c597),inference(resolution,[status(thm)],[next595,leaf596])).
fof(leaf597,axiom,![Y]: (p(c598) | ~p(Y) | c597 != Y),file('Problems/unnamed.p',unknown)).
fof(next597,plain,p(c598),inference(resolution,[status(thm)],[next596,leaf597])).
fof(leaf598,axiom,![Y]: (p(c599) | ~p(Y) | c598 != Y),file('Problems/unnamed.p',unknown)).
fof(next598,plain,p(c599),inference(resolution,[status(thm)],[next597,leaf598])).
fof(leaf599,axiom,![Y]: (p(c600) | ~p(Y) | c599 != Y),file('Problems/unnamed.p',unknown)).
fof(next599,plain,p(c600),inference(resolution,[status(thm)],[next598,leaf599])).
fof(leaf600,axiom,![Y]: (p(c601) | ~p(Y) | c600 != Y),file('Problems/unnamed.p',unknown)).
fof(next600,plain,p(c601),inference(resolution,[status(thm)],[next599,leaf600])).
fof(leaf601,axiom,![Y]: (p(c602) | ~p(Y) | c601 != Y),file('Problems/unnamed.p',unknown)).
fof(next601,plain,p(c602),inference(resolution,[status(thm)],[next600,leaf601])).
fof(leaf602,axiom,![Y]: (p(c603) | ~p(Y) | c602 != Y),file('Problems/unnamed.p',unknown)).
fof(next602,plain,p(c603),inference(resolution,[status(thm)],[next601,leaf602])).
fof(leaf603,axiom,![Y]: (p(c604) | ~p(Y) | c603 != Y),file('Problems/unnamed.p',unknown)).
fof(next603,plain,p(c604),inference(resolution,[status(thm)],[next602,leaf603])).
fof(leaf604,axiom,![Y]: (p(c605) | ~p(Y) | c604 != Y),file('Problems/unnamed.p',unknown)).
fof(next604,plain,p(c605),inference(resolution,[status(thm)],[next603,leaf604])).
fof(leaf605,axiom,![Y]: (p(c606) | ~p(Y) | c605 != Y),file('Problems/unnamed.p',unknown)).
fof(next605,plain,p(c606),inference(resolution,[status(thm)],[next604,leaf605])).
fof(leaf606,axiom,![Y]: (p(c607) | ~p(Y) | c606 != Y),file('Problems/unnamed.p',unknown)).
fof(next606,plain,p(c607),inference(resolution,[status(thm)],[next605,leaf606])).
fof(leaf607,axiom,![Y]: (p(c608) | ~p(Y) | c607 != Y),file('Problems/unnamed.p',unknown)).
fof(next607,plain,p(c608),inference(resolution,[status(thm)],[next606,leaf607])).
fof(leaf608,axiom,![Y]: (p(c609) | ~p(Y) | c608 != Y),file('Problems/unnamed.p',unknown)).
fof(next608,plain,p(c609),inference(resolution,[status(thm)],[next607,leaf608])).
fof(leaf609,axiom,![Y]: (p(c610) | ~p(Y) | c609 != Y),file('Problems/unnamed.p',unknown)).
fof(next609,plain,p(c610),inference(resolution,[status(thm)],[next608,leaf609])).
fof(leaf610,axiom,![Y]: (p(c611) | ~p(Y) | c610 != Y),file('Problems/unnamed.p',unknown)).
fof(next610,plain,p(c611),inference(resolution,[status(thm)],[next609,leaf610])).
fof(leaf611,axiom,![Y]: (p(c612) | ~p(Y) | c611 != Y),file('Problems/unnamed.p',unknown)).
fof(next611,plain,p(c612),inference(resolution,[status(thm)],[next610,leaf611])).
fof(leaf612,axiom,![Y]: (p(c613) | ~p(Y) | c612 != Y),file('Problems/unnamed.p',unknown)).
fof(next612,plain,p(c613),inference(resolution,[status(thm)],[next611,leaf612])).
fof(leaf613,axiom,![Y]: (p(c614) | ~p(Y) | c613 != Y),file('Problems/unnamed.p',unknown)).
fof(next613,plain,p(c614),inference(resolution,[status(thm)],[next612,leaf613])).
fof(leaf614,axiom,![Y]: (p(c615) | ~p(Y) | c614 != Y),file('Problems/unnamed.p',unknown)).
fof(next614,plain,p(c615),inference(resolution,[status(thm)],[next613,leaf614])).
fof(leaf615,axiom,![Y]: (p(c616) | ~p(Y) | c615 != Y),file('Problems/unnamed.p',unknown)).
fof(next615,plain,p(c616),inference(resolution,[status(thm)],[next614,leaf615])).
fof(leaf616,axiom,![Y]: (p(c617) | ~p(Y) | c616 != Y),file('Problems/unnamed.p',unknown)).
fof(next616,plain,p(c617),inference(resolution,[status(thm)],[next615,leaf616])).
fof(leaf617,axiom,![Y]: (p(c618) | ~p(Y) | c617 != Y),file('Problems/unnamed.p',unknown)).
fof(next617,plain,p(c618),inference(resolution,[status(thm)],[next616,leaf617])).
fof(leaf618,axiom,![Y]: (p(c619) | ~p(Y) | c618 != Y),file('Problems/unnamed.p',unknown)).
fof(next618,plain,p(c619),inference(resolution,[status(thm)],[next617,leaf618])).
fof(leaf619,axiom,![Y]: (p(c620) | ~p(Y) | c619 != Y),file('Problems/unnamed.p',unknown)).
fof(next619,plain,p(c620),inference(resolution,[status(thm)],[next618,leaf619])).
fof(leaf620,axiom,![Y]: (p(c621) | ~p(Y) | c620 != Y),file('Problems/unnamed.p',unknown)).
fof(next620,plain,p(c621),inference(resolution,[status(thm)],[next619,leaf620])).
fof(leaf621,axiom,![Y]: (p(c622) | ~p(Y) | c621 != Y),file('Problems/unnamed.p',unknown)).
fof(next621,plain,p(c622),inference(resolution,[status(thm)],[next620,leaf621])).
fof(leaf622,axiom,![Y]: (p(c623) | ~p(Y) | c622 != Y),file('Problems/unnamed.p',unknown)).
fof(next622,plain,p(c623),inference(resolution,[status(thm)],[next621,leaf622])).
fof(leaf623,axiom,![Y]: (p(c624) | ~p(Y) | c623 != Y),file('Problems/unnamed.p',unknown)).
fof(next623,plain,p(c624),inference(resolution,[status(thm)],[next622,leaf623])).
fof(leaf624,axiom,![Y]: (p(c625) | ~p(Y) | c624 != Y),file('Problems/unnamed.p',unknown)).
fof(next624,plain,p(c625),inference(resolution,[status(thm)],[next623,leaf624])).
fof(leaf625,axiom,![Y]: (p(c626) | ~p(Y) | c625 != Y),file('Problems/unnamed.p',unknown)).
fof(next625,plain,p(c626),inference(resolution,[status(thm)],[next624,leaf625])).
fof(leaf626,axiom,![Y]: (p(c627) | ~p(Y) | c626 != Y),file('Problems/unnamed.p',unknown)).
fof(next626,plain,p(c627),inference(resolution,[status(thm)],[next625,leaf626])).
fof(leaf627,axiom,![Y]: (p(c628) | ~p(Y) | c627 != Y),file('Problems/unnamed.p',unknown)).
fof(next627,plain,p(c628),inference(resolution,[status(thm)],[next626,leaf627])).
fof(leaf628,axiom,![Y]: (p(c629) | ~p(Y) | c628 != Y),file('Problems/unnamed.p',unknown)).
fof(next628,plain,p(c629),inference(resolution,[status(thm)],[next627,leaf628])).
fof(leaf629,axiom,![Y]: (p(c630) | ~p(Y) | c629 != Y),file('Problems/unnamed.p',unknown)).
fof(next629,plain,p(c630),inference(resolution,[status(thm)],[next628,leaf629])).
fof(leaf630,axiom,![Y]: (p(c631) | ~p(Y) | c630 != Y),file('Problems/unnamed.p',unknown)).
fof(next630,plain,p(c631),inference(resolution,[status(thm)],[next629,leaf630])).
fof(leaf631,axiom,![Y]: (p(c632) | ~p(Y) | c631 != Y),file('Problems/unnamed.p',unknown)).
fof(next631,plain,p(c632),inference(resolution,[status(thm)],[next630,leaf631])).
fof(leaf632,axiom,![Y]: (p(c633) | ~p(Y) | c632 != Y),file('Problems/unnamed.p',unknown)).
fof(next632,plain,p(c633),inference(resolution,[status(thm)],[next631,leaf632])).
fof(leaf633,axiom,![Y]: (p(c634) | ~p(Y) | c633 != Y),file('Problems/unnamed.p',unknown)).
fof(next633,plain,p(c634),inference(resolution,[status(thm)],[next632,leaf633])).
fof(leaf634,axiom,![Y]: (p(c635) | ~p(Y) | c634 != Y),file('Problems/unnamed.p',unknown)).
fof(next634,plain,p(c635),inference(resolution,[status(thm)],[next633,leaf634])).
fof(leaf635,axiom,![Y]: (p(c636) | ~p(Y) | c635 != Y),file('Problems/unnamed.p',unknown)).
fof(next635,plain,p(c636),inference(resolution,[status(thm)],[next634,leaf635])).
fof(leaf636,axiom,![Y]: (p(c637) | ~p(Y) | c636 != Y),file('Problems/unnamed.p',unknown)).
fof(next636,plain,p(c637),inference(resolution,[status(thm)],[next635,leaf636])).
fof(leaf637,axiom,![Y]: (p(c638) | ~p(Y) | c637 != Y),file('Problems/unnamed.p',unknown)).
fof(next637,plain,p(c638),inference(resolution,[status(thm)],[next636,leaf637])).
fof(leaf638,axiom,![Y]: (p(c639) | ~p(Y) | c638 != Y),file('Problems/unnamed.p',unknown)).
fof(next638,plain,p(c639),inference(resolution,[status(thm)],[next637,leaf638])).
fof(leaf639,axiom,![Y]: (p(c640) | ~p(Y) | c639 != Y),file('Problems/unnamed.p',unknown)).
fof(next639,plain,p(c640),inference(resolution,[status(thm)],[next638,leaf639])).
fof(leaf640,axiom,![Y]: (p(c641) | ~p(Y) | c640 != Y),file('Problems/unnamed.p',unknown)).
fof(next640,plain,p(c641),inference(resolution,[status(thm)],[next639,leaf640])).
fof(leaf641,axiom,![Y]: (p(c642) | ~p(Y) | c641 != Y),file('Problems/unnamed.p',unknown)).
fof(next641,plain,p(c642),inference(resolution,[status(thm)],[next640,leaf641])).
fof(leaf642,axiom,![Y]: (p(c643) | ~p(Y) | c642 != Y),file('Problems/unnamed.p',unknown)).
fof(next642,plain,p(c643),inference(resolution,[status(thm)],[next641,leaf642])).
fof(leaf643,axiom,![Y]: (p(c644) | ~p(Y) | c643 != Y),file('Problems/unnamed.p',unknown)).
fof(next643,plain,p(c644),inference(resolution,[status(thm)],[next642,leaf643])).
fof(leaf644,axiom,![Y]: (p(c645) | ~p(Y) | c644 != Y),file('Problems/unnamed.p',unknown)).
fof(next644,plain,p(c645),inference(resolution,[status(thm)],[next643,leaf644])).
fof(leaf645,axiom,![Y]: (p(c646) | ~p(Y) | c645 != Y),file('Problems/unnamed.p',unknown)).
fof(next645,plain,p(c646),inference(resolution,[status(thm)],[next644,leaf645])).
fof(leaf646,axiom,![Y]: (p(c647) | ~p(Y) | c646 != Y),file('Problems/unnamed.p',unknown)).
fof(next646,plain,p(c647),inference(resolution,[status(thm)],[next645,leaf646])).
fof(leaf647,axiom,![Y]: (p(c648) | ~p(Y) | c647 != Y),file('Problems/unnamed.p',unknown)).
fof(next647,plain,p(c648),inference(resolution,[status(thm)],[next646,leaf647])).
fof(leaf648,axiom,![Y]: (p(c649) | ~p(Y) | c648 != Y),file('Problems/unnamed.p',unknown)).
fof(next648,plain,p(c649),inference(resolution,[status(thm)],[next647,leaf648])).
fof(leaf649,axiom,![Y]: (p(c650) | ~p(Y) | c649 != Y),file('Problems/unnamed.p',unknown)).
fof(next649,plain,p(c650),inference(resolution,[status(thm)],[next648,leaf649])).
fof(leaf650,axiom,![Y]: (p(c651) | ~p(Y) | c650 != Y),file('Problems/unnamed.p',unknown)).
fof(next650,plain,p(c651),inference(resolution,[status(thm)],[next649,leaf650])).
fof(leaf651,axiom,![Y]: (p(c652) | ~p(Y) | c651 != Y),file('Problems/unnamed.p',unknown)).
fof(next651,plain,p(c652),inference(resolution,[status(thm)],[next650,leaf651])).
fof(leaf652,axiom,![Y]: (p(c653) | ~p(Y) | c652 != Y),file('Problems/unnamed.p',unknown)).
fof(next652,plain,p(c653),inference(resolution,[status(thm)],[next651,leaf652])).
fof(leaf653,axiom,![Y]: (p(c654) | ~p(Y) | c653 != Y),file('Problems/unnamed.p',unknown)).
fof(next653,plain,p(c654),inference(resolution,[status(thm)],[next652,leaf653])).
fof(leaf654,axiom,![Y]: (p(c655) | ~p(Y) | c654 != Y),file('Problems/unnamed.p',unknown)).
fof(next654,plain,p(c655),inference(resolution,[status(thm)],[next653,leaf654])).
fof(leaf655,axiom,![Y]: (p(c656) | ~p(Y) | c655 != Y),file('Problems/unnamed.p',unknown)).
fof(next655,plain,p(c656),inference(resolution,[status(thm)],[next654,leaf655])).
fof(leaf656,axiom,![Y]: (p(c657) | ~p(Y) | c656 != Y),file('Problems/unnamed.p',unknown)).
fof(next656,plain,p(c657),inference(resolution,[status(thm)],[next655,leaf656])).
fof(leaf657,axiom,![Y]: (p(c658) | ~p(Y) | c657 != Y),file('Problems/unnamed.p',unknown)).
fof(next657,plain,p(c658),inference(resolution,[status(thm)],[next656,leaf657])).
fof(leaf658,axiom,![Y]: (p(c659) | ~p(Y) | c658 != Y),file('Problems/unnamed.p',unknown)).
fof(next658,plain,p(c659),inference(resolution,[status(thm)],[next657,leaf658])).
fof(leaf659,axiom,![Y]: (p(c660) | ~p(Y) | c659 != Y),file('Problems/unnamed.p',unknown)).
fof(next659,plain,p(c660),inference(resolution,[status(thm)],[next658,leaf659])).
fof(leaf660,axiom,![Y]: (p(c661) | ~p(Y) | c660 != Y),file('Problems/unnamed.p',unknown)).
fof(next660,plain,p(c661),inference(resolution,[status(thm)],[next659,leaf660])).
fof(leaf661,axiom,![Y]: (p(c662) | ~p(Y) | c661 != Y),file('Problems/unnamed.p',unknown)).
fof(next661,plain,p(c662),inference(resolution,[status(thm)],[next660,leaf661])).
fof(leaf662,axiom,![Y]: (p(c663) | ~p(Y) | c662 != Y),file('Problems/unnamed.p',unknown)).
fof(next662,plain,p(c663),inference(resolution,[status(thm)],[next661,leaf662])).
fof(leaf663,axiom,![Y]: (p(c664) | ~p(Y) | c663 != Y),file('Problems/unnamed.p',unknown)).
fof(next663,plain,p(c664),inference(resolution,[status(thm)],[next662,leaf663])).
fof(leaf664,axiom,![Y]: (p(c665) | ~p(Y) | c664 != Y),file('Problems/unnamed.p',unknown)).
fof(next664,plain,p(c665),inference(resolution,[status(thm)],[next663,leaf664])).
fof(leaf665,axiom,![Y]: (p(c666) | ~p(Y) | c665 != Y),file('Problems/unnamed.p',unknown)).
fof(next665,plain,p(c666),inference(resolution,[status(thm)],[next664,leaf665])).
fof(leaf666,axiom,![Y]: (p(c667) | ~p(Y) | c666 != Y),file('Problems/unnamed.p',unknown)).
fof(next666,plain,p(c667),inference(resolution,[status(thm)],[next665,leaf666])).
fof(leaf667,axiom,![Y]: (p(c668) | ~p(Y) | c667 != Y),file('Problems/unnamed.p',unknown)).
fof(next667,plain,p(c668),inference(resolution,[status(thm)],[next666,leaf667])).
fof(leaf668,axiom,![Y]: (p(c669) | ~p(Y) | c668 != Y),file('Problems/unnamed.p',unknown)).
fof(next668,plain,p(c669),inference(resolution,[status(thm)],[next667,leaf668])).
fof(leaf669,axiom,![Y]: (p(c670) | ~p(Y) | c669 != Y),file('Problems/unnamed.p',unknown)).
fof(next669,plain,p(c670),inference(resolution,[status(thm)],[next668,leaf669])).
fof(leaf670,axiom,![Y]: (p(c671) | ~p(Y) | c670 != Y),file('Problems/unnamed.p',unknown)).
fof(next670,plain,p(c671),inference(resolution,[status(thm)],[next669,leaf670])).
fof(leaf671,axiom,![Y]: (p(c672) | ~p(Y) | c671 != Y),file('Problems/unnamed.p',unknown)).
fof(next671,plain,p(c672),inference(resolution,[status(thm)],[next670,leaf671])).
fof(leaf672,axiom,![Y]: (p(c673) | ~p(Y) | c672 != Y),file('Problems/unnamed.p',unknown)).
fof(next672,plain,p(c673),inference(resolution,[status(thm)],[next671,leaf672])).
fof(leaf673,axiom,![Y]: (p(c674) | ~p(Y) | c673 != Y),file('Problems/unnamed.p',unknown)).
fof(next673,plain,p(c674),inference(resolution,[status(thm)],[next672,leaf673])).
fof(leaf674,axiom,![Y]: (p(c675) | ~p(Y) | c674 != Y),file('Problems/unnamed.p',unknown)).
fof(next674,plain,p(c675),inference(resolution,[status(thm)],[next673,leaf674])).
fof(leaf675,axiom,![Y]: (p(c676) | ~p(Y) | c675 != Y),file('Problems/unnamed.p',unknown)).
fof(next675,plain,p(c676),inference(resolution,[status(thm)],[next674,leaf675])).
fof(leaf676,axiom,![Y]: (p(c677) | ~p(Y) | c676 != Y),file('Problems/unnamed.p',unknown)).
fof(next676,plain,p(c677),inference(resolution,[status(thm)],[next675,leaf676])).
fof(leaf677,axiom,![Y]: (p(c678) | ~p(Y) | c677 != Y),file('Problems/unnamed.p',unknown)).
fof(next677,plain,p(c678),inference(resolution,[status(thm)],[next676,leaf677])).
fof(leaf678,axiom,![Y]: (p(c679) | ~p(Y) | c678 != Y),file('Problems/unnamed.p',unknown)).
fof(next678,plain,p(c679),inference(resolution,[status(thm)],[next677,leaf678])).
fof(leaf679,axiom,![Y]: (p(c680) | ~p(Y) | c679 != Y),file('Problems/unnamed.p',unknown)).
fof(next679,plain,p(c680),inference(resolution,[status(thm)],[next678,leaf679])).
fof(leaf680,axiom,![Y]: (p(c681) | ~p(Y) | c680 != Y),file('Problems/unnamed.p',unknown)).
fof(next680,plain,p(c681),inference(resolution,[status(thm)],[next679,leaf680])).
fof(leaf681,axiom,![Y]: (p(c682) | ~p(Y) | c681 != Y),file('Problems/unnamed.p',unknown)).
fof(next681,plain,p(c682),inference(resolution,[status(thm)],[next680,leaf681])).
fof(leaf682,axiom,![Y]: (p(c683) | ~p(Y) | c682 != Y),file('Problems/unnamed.p',unknown)).
fof(next682,plain,p(c683),inference(resolution,[status(thm)],[next681,leaf682])).
fof(leaf683,axiom,![Y]: (p(c684) | ~p(Y) | c683 != Y),file('Problems/unnamed.p',unknown)).
fof(next683,plain,p(c684),inference(resolution,[status(thm)],[next682,leaf683])).
fof(leaf684,axiom,![Y]: (p(c685) | ~p(Y) | c684 != Y),file('Problems/unnamed.p',unknown)).
fof(next684,plain,p(c685),inference(resolution,[status(thm)],[next683,leaf684])).
fof(leaf685,axiom,![Y]: (p(c686) | ~p(Y) | c685 != Y),file('Problems/unnamed.p',unknown)).
fof(next685,plain,p(c686),inference(resolution,[status(thm)],[next684,leaf685])).
fof(leaf686,axiom,![Y]: (p(c687) | ~p(Y) | c686 != Y),file('Problems/unnamed.p',unknown)).
fof(next686,plain,p(c687),inference(resolution,[status(thm)],[next685,leaf686])).
fof(leaf687,axiom,![Y]: (p(c688) | ~p(Y) | c687 != Y),file('Problems/unnamed.p',unknown)).
fof(next687,plain,p(c688),inference(resolution,[status(thm)],[next686,leaf687])).
fof(leaf688,axiom,![Y]: (p(c689) | ~p(Y) | c688 != Y),file('Problems/unnamed.p',unknown)).
fof(next688,plain,p(c689),inference(resolution,[status(thm)],[next687,leaf688])).
fof(leaf689,axiom,![Y]: (p(c690) | ~p(Y) | c689 != Y),file('Problems/unnamed.p',unknown)).
fof(next689,plain,p(c690),inference(resolution,[status(thm)],[next688,leaf689])).
fof(leaf690,axiom,![Y]: (p(c691) | ~p(Y) | c690 != Y),file('Problems/unnamed.p',unknown)).
fof(next690,plain,p(c691),inference(resolution,[status(thm)],[next689,leaf690])).
fof(leaf691,axiom,![Y]: (p(c692) | ~p(Y) | c691 != Y),file('Problems/unnamed.p',unknown)).
fof(next691,plain,p(c692),inference(resolution,[status(thm)],[next690,leaf691])).
fof(leaf692,axiom,![Y]: (p(c693) | ~p(Y) | c692 != Y),file('Problems/unnamed.p',unknown)).
fof(next692,plain,p(c693),inference(resolution,[status(thm)],[next691,leaf692])).
fof(leaf693,axiom,![Y]: (p(c694) | ~p(Y) | c693 != Y),file('Problems/unnamed.p',unknown)).
fof(next693,plain,p(c694),inference(resolution,[status(thm)],[next692,leaf693])).
fof(leaf694,axiom,![Y]: (p(c695) | ~p(Y) | c694 != Y),file('Problems/unnamed.p',unknown)).
fof(next694,plain,p(c695),inference(resolution,[status(thm)],[next693,leaf694])).
fof(leaf695,axiom,![Y]: (p(c696) | ~p(Y) | c695 != Y),file('Problems/unnamed.p',unknown)).
fof(next695,plain,p(c696),inference(resolution,[status(thm)],[next694,leaf695])).
fof(leaf696,axiom,![Y]: (p(c697) | ~p(Y) | c696 != Y),file('Problems/unnamed.p',unknown)).
fof(next696,plain,p(c697),inference(resolution,[status(thm)],[next695,leaf696])).
fof(leaf697,axiom,![Y]: (p(c698) | ~p(Y) | c697 != Y),file('Problems/unnamed.p',unknown)).
fof(next697,plain,p(c698),inference(resolution,[status(thm)],[next696,leaf697])).
fof(leaf698,axiom,![Y]: (p(c699) | ~p(Y) | c698 != Y),file('Problems/unnamed.p',unknown)).
fof(next698,plain,p(c699),inference(resolution,[status(thm)],[next697,leaf698])).
fof(leaf699,axiom,![Y]: (p(c700) | ~p(Y) | c699 != Y),file('Problems/unnamed.p',unknown)).
fof(next699,plain,p(c700),inference(resolution,[status(thm)],[next698,leaf699])).
fof(leaf700,axiom,![Y]: (p(c701) | ~p(Y) | c700 != Y),file('Problems/unnamed.p',unknown)).
fof(next700,plain,p(c701),inference(resolution,[status(thm)],[next699,leaf700])).
fof(leaf701,axiom,![Y]: (p(c702) | ~p(Y) | c701 != Y),file('Problems/unnamed.p',unknown)).
fof(next701,plain,p(c702),inference(resolution,[status(thm)],[next700,leaf701])).
fof(leaf702,axiom,![Y]: (p(c703) | ~p(Y) | c702 != Y),file('Problems/unnamed.p',unknown)).
fof(next702,plain,p(c703),inference(resolution,[status(thm)],[next701,leaf702])).
fof(leaf703,axiom,![Y]: (p(c704) | ~p(Y) | c703 != Y),file('Problems/unnamed.p',unknown)).
fof(next703,plain,p(c704),inference(resolution,[status(thm)],[next702,leaf703])).
fof(leaf704,axiom,![Y]: (p(c705) | ~p(Y) | c704 != Y),file('Problems/unnamed.p',unknown)).
fof(next704,plain,p(c705),inference(resolution,[status(thm)],[next703,leaf704])).
fof(leaf705,axiom,![Y]: (p(c706) | ~p(Y) | c705 != Y),file('Problems/unnamed.p',unknown)).
fof(next705,plain,p(c706),inference(resolution,[status(thm)],[next704,leaf705])).
fof(leaf706,axiom,![Y]: (p(c707) | ~p(Y) | c706 != Y),file('Problems/unnamed.p',unknown)).
fof(next706,plain,p(c707),inference(resolution,[status(thm)],[next705,leaf706])).
fof(leaf707,axiom,![Y]: (p(c708) | ~p(Y) | c707 != Y),file('Problems/unnamed.p',unknown)).
fof(next707,plain,p(c708),inference(resolution,[status(thm)],[next706,leaf707])).
fof(leaf708,axiom,![Y]: (p(c709) | ~p(Y) | c708 != Y),file('Problems/unnamed.p',unknown)).
fof(next708,plain,p(c709),inference(resolution,[status(thm)],[next707,leaf708])).
fof(leaf709,axiom,![Y]: (p(c710) | ~p(Y) | c709 != Y),file('Problems/unnamed.p',unknown)).
fof(next709,plain,p(c710),inference(resolution,[status(thm)],[next708,leaf709])).
fof(leaf710,axiom,![Y]: (p(c711) | ~p(Y) | c710 != Y),file('Problems/unnamed.p',unknown)).
fof(next710,plain,p(c711),inference(resolution,[status(thm)],[next709,leaf710])).
fof(leaf711,axiom,![Y]: (p(c712) | ~p(Y) | c711 != Y),file('Problems/unnamed.p',unknown)).
fof(next711,plain,p(c712),inference(resolution,[status(thm)],[next710,leaf711])).
fof(leaf712,axiom,![Y]: (p(c713) | ~p(Y) | c712 != Y),file('Problems/unnamed.p',unknown)).
fof(next712,plain,p(c713),inference(resolution,[status(thm)],[next711,leaf712])).
fof(leaf713,axiom,![Y]: (p(c714) | ~p(Y) | c713 != Y),file('Problems/unnamed.p',unknown)).
fof(next713,plain,p(c714),inference(resolution,[status(thm)],[next712,leaf713])).
fof(leaf714,axiom,![Y]: (p(c715) | ~p(Y) | c714 != Y),file('Problems/unnamed.p',unknown)).
fof(next714,plain,p(c715),inference(resolution,[status(thm)],[next713,leaf714])).
fof(leaf715,axiom,![Y]: (p(c716) | ~p(Y) | c715 != Y),file('Problems/unnamed.p',unknown)).
fof(next715,plain,p(c716),inference(resolution,[status(thm)],[next714,leaf715])).
fof(leaf716,axiom,![Y]: (p(c717) | ~p(Y) | c716 != Y),file('Problems/unnamed.p',unknown)).
fof(next716,plain,p(c717),inference(resolution,[status(thm)],[next715,leaf716])).
fof(leaf717,axiom,![Y]: (p(c718) | ~p(Y) | c717 != Y),file('Problems/unnamed.p',unknown)).
fof(next717,plain,p(c718),inference(resolution,[status(thm)],[next716,leaf717])).
fof(leaf718,axiom,![Y]: (p(c719) | ~p(Y) | c718 != Y),file('Problems/unnamed.p',unknown)).
fof(next718,plain,p(c719),inference(resolution,[status(thm)],[next717,leaf718])).
fof(leaf719,axiom,![Y]: (p(c720) | ~p(Y) | c719 != Y),file('Problems/unnamed.p',unknown)).
fof(next719,plain,p(c720),inference(resolution,[status(thm)],[next718,leaf719])).
fof(leaf720,axiom,![Y]: (p(c721) | ~p(Y) | c720 != Y),file('Problems/unnamed.p',unknown)).
fof(next720,plain,p(c721),inference(resolution,[status(thm)],[next719,leaf720])).
fof(leaf721,axiom,![Y]: (p(c722) | ~p(Y) | c721 != Y),file('Problems/unnamed.p',unknown)).
fof(next721,plain,p(c722),inference(resolution,[status(thm)],[next720,leaf721])).
fof(leaf722,axiom,![Y]: (p(c723) | ~p(Y) | c722 != Y),file('Problems/unnamed.p',unknown)).
fof(next722,plain,p(c723),inference(resolution,[status(thm)],[next721,leaf722])).
fof(leaf723,axiom,![Y]: (p(c724) | ~p(Y) | c723 != Y),file('Problems/unnamed.p',unknown)).
fof(next723,plain,p(c724),inference(resolution,[status(thm)],[next722,leaf723])).
fof(leaf724,axiom,![Y]: (p(c725) | ~p(Y) | c724 != Y),file('Problems/unnamed.p',unknown)).
fof(next724,plain,p(c725),inference(resolution,[status(thm)],[next723,leaf724])).
fof(leaf725,axiom,![Y]: (p(c726) | ~p(Y) | c725 != Y),file('Problems/unnamed.p',unknown)).
fof(next725,plain,p(c726),inference(resolution,[status(thm)],[next724,leaf725])).
fof(leaf726,axiom,![Y]: (p(c727) | ~p(Y) | c726 != Y),file('Problems/unnamed.p',unknown)).
fof(next726,plain,p(c727),inference(resolution,[status(thm)],[next725,leaf726])).
fof(leaf727,axiom,![Y]: (p(c728) | ~p(Y) | c727 != Y),file('Problems/unnamed.p',unknown)).
fof(next727,plain,p(c728),inference(resolution,[status(thm)],[next726,leaf727])).
fof(leaf728,axiom,![Y]: (p(c729) | ~p(Y) | c728 != Y),file('Problems/unnamed.p',unknown)).
fof(next728,plain,p(c729),inference(resolution,[status(thm)],[next727,leaf728])).
fof(leaf729,axiom,![Y]: (p(c730) | ~p(Y) | c729 != Y),file('Problems/unnamed.p',unknown)).
fof(next729,plain,p(c730),inference(resolution,[status(thm)],[next728,leaf729])).
fof(leaf730,axiom,![Y]: (p(c731) | ~p(Y) | c730 != Y),file('Problems/unnamed.p',unknown)).
fof(next730,plain,p(c731),inference(resolution,[status(thm)],[next729,leaf730])).
fof(leaf731,axiom,![Y]: (p(c732) | ~p(Y) | c731 != Y),file('Problems/unnamed.p',unknown)).
fof(next731,plain,p(c732),inference(resolution,[status(thm)],[next730,leaf731])).
fof(leaf732,axiom,![Y]: (p(c733) | ~p(Y) | c732 != Y),file('Problems/unnamed.p',unknown)).
fof(next732,plain,p(c733),inference(resolution,[status(thm)],[next731,leaf732])).
fof(leaf733,axiom,![Y]: (p(c734) | ~p(Y) | c733 != Y),file('Problems/unnamed.p',unknown)).
fof(next733,plain,p(c734),inference(resolution,[status(thm)],[next732,leaf733])).
fof(leaf734,axiom,![Y]: (p(c735) | ~p(Y) | c734 != Y),file('Problems/unnamed.p',unknown)).
fof(next734,plain,p(c735),inference(resolution,[status(thm)],[next733,leaf734])).
fof(leaf735,axiom,![Y]: (p(c736) | ~p(Y) | c735 != Y),file('Problems/unnamed.p',unknown)).
fof(next735,plain,p(c736),inference(resolution,[status(thm)],[next734,leaf735])).
fof(leaf736,axiom,![Y]: (p(c737) | ~p(Y) | c736 != Y),file('Problems/unnamed.p',unknown)).
fof(next736,plain,p(c737),inference(resolution,[status(thm)],[next735,leaf736])).
fof(leaf737,axiom,![Y]: (p(c738) | ~p(Y) | c737 != Y),file('Problems/unnamed.p',unknown)).
fof(next737,plain,p(c738),inference(resolution,[status(thm)],[next736,leaf737])).
fof(leaf738,axiom,![Y]: (p(c739) | ~p(Y) | c738 != Y),file('Problems/unnamed.p',unknown)).
fof(next738,plain,p(c739),inference(resolution,[status(thm)],[next737,leaf738])).
fof(leaf739,axiom,![Y]: (p(c740) | ~p(Y) | c739 != Y),file('Problems/unnamed.p',unknown)).
fof(next739,plain,p(c740),inference(resolution,[status(thm)],[next738,leaf739])).
fof(leaf740,axiom,![Y]: (p(c741) | ~p(Y) | c740 != Y),file('Problems/unnamed.p',unknown)).
fof(next740,plain,p(c741),inference(resolution,[status(thm)],[next739,leaf740])).
fof(leaf741,axiom,![Y]: (p(c742) | ~p(Y) | c741 != Y),file('Problems/unnamed.p',unknown)).
fof(next741,plain,p(c742),inference(resolution,[status(thm)],[next740,leaf741])).
fof(leaf742,axiom,![Y]: (p(c743) | ~p(Y) | c742 != Y),file('Problems/unnamed.p',unknown)).
fof(next742,plain,p(c743),inference(resolution,[status(thm)],[next741,leaf742])).
fof(leaf743,axiom,![Y]: (p(c744) | ~p(Y) | c743 != Y),file('Problems/unnamed.p',unknown)).
fof(next743,plain,p(c744),inference(resolution,[status(thm)],[next742,leaf743])).
fof(leaf744,axiom,![Y]: (p(c745) | ~p(Y) | c744 != Y),file('Problems/unnamed.p',unknown)).
fof(next744,plain,p(c745),inference(resolution,[status(thm)],[next743,leaf744])).
fof(leaf745,axiom,![Y]: (p(c746) | ~p(Y) | c745 != Y),file('Problems/unnamed.p',unknown)).
fof(next745,plain,p(c746),inference(resolution,[status(thm)],[next744,leaf745])).
fof(leaf746,axiom,![Y]: (p(c747) | ~p(Y) | c746 != Y),file('Problems/unnamed.p',unknown)).
fof(next746,plain,p(c747),inference(resolution,[status(thm)],[next745,leaf746])).
fof(leaf747,axiom,![Y]: (p(c748) | ~p(Y) | c747 != Y),file('Problems/unnamed.p',unknown)).
fof(next747,plain,p(c748),inference(resolution,[status(thm)],[next746,leaf747])).
fof(leaf748,axiom,![Y]: (p(c749) | ~p(Y) | c748 != Y),file('Problems/unnamed.p',unknown)).
fof(next748,plain,p(c749),inference(resolution,[status(thm)],[next747,leaf748])).
fof(leaf749,axiom,![Y]: (p(c750) | ~p(Y) | c749 != Y),file('Problems/unnamed.p',unknown)).
fof(next749,plain,p(c750),inference(resolution,[status(thm)],[next748,leaf749])).
fof(leaf750,axiom,![Y]: (p(c751) | ~p(Y) | c750 != Y),file('Problems/unnamed.p',unknown)).
fof(next750,plain,p(c751),inference(resolution,[status(thm)],[next749,leaf750])).
fof(leaf751,axiom,![Y]: (p(c752) | ~p(Y) | c751 != Y),file('Problems/unnamed.p',unknown)).
fof(next751,plain,p(c752),inference(resolution,[status(thm)],[next750,leaf751])).
fof(leaf752,axiom,![Y]: (p(c753) | ~p(Y) | c752 != Y),file('Problems/unnamed.p',unknown)).
fof(next752,plain,p(c753),inference(resolution,[status(thm)],[next751,leaf752])).
fof(leaf753,axiom,![Y]: (p(c754) | ~p(Y) | c753 != Y),file('Problems/unnamed.p',unknown)).
fof(next753,plain,p(c754),inference(resolution,[status(thm)],[next752,leaf753])).
fof(leaf754,axiom,![Y]: (p(c755) | ~p(Y) | c754 != Y),file('Problems/unnamed.p',unknown)).
fof(next754,plain,p(c755),inference(resolution,[status(thm)],[next753,leaf754])).
fof(leaf755,axiom,![Y]: (p(c756) | ~p(Y) | c755 != Y),file('Problems/unnamed.p',unknown)).
fof(next755,plain,p(c756),inference(resolution,[status(thm)],[next754,leaf755])).
fof(leaf756,axiom,![Y]: (p(c757) | ~p(Y) | c756 != Y),file('Problems/unnamed.p',unknown)).
fof(next756,plain,p(c757),inference(resolution,[status(thm)],[next755,leaf756])).
fof(leaf757,axiom,![Y]: (p(c758) | ~p(Y) | c757 != Y),file('Problems/unnamed.p',unknown)).
fof(next757,plain,p(c758),inference(resolution,[status(thm)],[next756,leaf757])).
fof(leaf758,axiom,![Y]: (p(c759) | ~p(Y) | c758 != Y),file('Problems/unnamed.p',unknown)).
fof(next758,plain,p(c759),inference(resolution,[status(thm)],[next757,leaf758])).
fof(leaf759,axiom,![Y]: (p(c760) | ~p(Y) | c759 != Y),file('Problems/unnamed.p',unknown)).
fof(next759,plain,p(c760),inference(resolution,[status(thm)],[next758,leaf759])).
fof(leaf760,axiom,![Y]: (p(c761) | ~p(Y) | c760 != Y),file('Problems/unnamed.p',unknown)).
fof(next760,plain,p(c761),inference(resolution,[status(thm)],[next759,leaf760])).
fof(leaf761,axiom,![Y]: (p(c762) | ~p(Y) | c761 != Y),file('Problems/unnamed.p',unknown)).
fof(next761,plain,p(c762),inference(resolution,[status(thm)],[next760,leaf761])).
fof(leaf762,axiom,![Y]: (p(c763) | ~p(Y) | c762 != Y),file('Problems/unnamed.p',unknown)).
fof(next762,plain,p(c763),inference(resolution,[status(thm)],[next761,leaf762])).
fof(leaf763,axiom,![Y]: (p(c764) | ~p(Y) | c763 != Y),file('Problems/unnamed.p',unknown)).
fof(next763,plain,p(c764),inference(resolution,[status(thm)],[next762,leaf763])).
fof(leaf764,axiom,![Y]: (p(c765) | ~p(Y) | c764 != Y),file('Problems/unnamed.p',unknown)).
fof(next764,plain,p(c765),inference(resolution,[status(thm)],[next763,leaf764])).
fof(leaf765,axiom,![Y]: (p(c766) | ~p(Y) | c765 != Y),file('Problems/unnamed.p',unknown)).
fof(next765,plain,p(c766),inference(resolution,[status(thm)],[next764,leaf765])).
fof(leaf766,axiom,![Y]: (p(c767) | ~p(Y) | c766 != Y),file('Problems/unnamed.p',unknown)).
fof(next766,plain,p(c767),inference(resolution,[status(thm)],[next765,leaf766])).
fof(leaf767,axiom,![Y]: (p(c768) | ~p(Y) | c767 != Y),file('Problems/unnamed.p',unknown)).
fof(next767,plain,p(c768),inference(resolution,[status(thm)],[next766,leaf767])).
fof(leaf768,axiom,![Y]: (p(c769) | ~p(Y) | c768 != Y),file('Problems/unnamed.p',unknown)).
fof(next768,plain,p(c769),inference(resolution,[status(thm)],[next767,leaf768])).
fof(leaf769,axiom,![Y]: (p(c770) | ~p(Y) | c769 != Y),file('Problems/unnamed.p',unknown)).
fof(next769,plain,p(c770),inference(resolution,[status(thm)],[next768,leaf769])).
fof(leaf770,axiom,![Y]: (p(c771) | ~p(Y) | c770 != Y),file('Problems/unnamed.p',unknown)).
fof(next770,plain,p(c771),inference(resolution,[status(thm)],[next769,leaf770])).
fof(leaf771,axiom,![Y]: (p(c772) | ~p(Y) | c771 != Y),file('Problems/unnamed.p',unknown)).
fof(next771,plain,p(c772),inference(resolution,[status(thm)],[next770,leaf771])).
fof(leaf772,axiom,![Y]: (p(c773) | ~p(Y) | c772 != Y),file('Problems/unnamed.p',unknown)).
fof(next772,plain,p(c773),inference(resolution,[status(thm)],[next771,leaf772])).
fof(leaf773,axiom,![Y]: (p(c774) | ~p(Y) | c773 != Y),file('Problems/unnamed.p',unknown)).
fof(next773,plain,p(c774),inference(resolution,[status(thm)],[next772,leaf773])).
fof(leaf774,axiom,![Y]: (p(c775) | ~p(Y) | c774 != Y),file('Problems/unnamed.p',unknown)).
fof(next774,plain,p(c775),inference(resolution,[status(thm)],[next773,leaf774])).
fof(leaf775,axiom,![Y]: (p(c776) | ~p(Y) | c775 != Y),file('Problems/unnamed.p',unknown)).
fof(next775,plain,p(c776),inference(resolution,[status(thm)],[next774,leaf775])).
fof(leaf776,axiom,![Y]: (p(c777) | ~p(Y) | c776 != Y),file('Problems/unnamed.p',unknown)).
fof(next776,plain,p(c777),inference(resolution,[status(thm)],[next775,leaf776])).
fof(leaf777,axiom,![Y]: (p(c778) | ~p(Y) | c777 != Y),file('Problems/unnamed.p',unknown)).
fof(next777,plain,p(c778),inference(resolution,[status(thm)],[next776,leaf777])).
fof(leaf778,axiom,![Y]: (p(c779) | ~p(Y) | c778 != Y),file('Problems/unnamed.p',unknown)).
fof(next778,plain,p(c779),inference(resolution,[status(thm)],[next777,leaf778])).
fof(leaf779,axiom,![Y]: (p(c780) | ~p(Y) | c779 != Y),file('Problems/unnamed.p',unknown)).
fof(next779,plain,p(c780),inference(resolution,[status(thm)],[next778,leaf779])).
fof(leaf780,axiom,![Y]: (p(c781) | ~p(Y) | c780 != Y),file('Problems/unnamed.p',unknown)).
fof(next780,plain,p(c781),inference(resolution,[status(thm)],[next779,leaf780])).
fof(leaf781,axiom,![Y]: (p(c782) | ~p(Y) | c781 != Y),file('Problems/unnamed.p',unknown)).
fof(next781,plain,p(c782),inference(resolution,[status(thm)],[next780,leaf781])).
fof(leaf782,axiom,![Y]: (p(c783) | ~p(Y) | c782 != Y),file('Problems/unnamed.p',unknown)).
fof(next782,plain,p(c783),inference(resolution,[status(thm)],[next781,leaf782])).
fof(leaf783,axiom,![Y]: (p(c784) | ~p(Y) | c783 != Y),file('Problems/unnamed.p',unknown)).
fof(next783,plain,p(c784),inference(resolution,[status(thm)],[next782,leaf783])).
fof(leaf784,axiom,![Y]: (p(c785) | ~p(Y) | c784 != Y),file('Problems/unnamed.p',unknown)).
fof(next784,plain,p(c785),inference(resolution,[status(thm)],[next783,leaf784])).
fof(leaf785,axiom,![Y]: (p(c786) | ~p(Y) | c785 != Y),file('Problems/unnamed.p',unknown)).
fof(next785,plain,p(c786),inference(resolution,[status(thm)],[next784,leaf785])).
fof(leaf786,axiom,![Y]: (p(c787) | ~p(Y) | c786 != Y),file('Problems/unnamed.p',unknown)).
fof(next786,plain,p(c787),inference(resolution,[status(thm)],[next785,leaf786])).
fof(leaf787,axiom,![Y]: (p(c788) | ~p(Y) | c787 != Y),file('Problems/unnamed.p',unknown)).
fof(next787,plain,p(c788),inference(resolution,[status(thm)],[next786,leaf787])).
fof(leaf788,axiom,![Y]: (p(c789) | ~p(Y) | c788 != Y),file('Problems/unnamed.p',unknown)).
fof(next788,plain,p(c789),inference(resolution,[status(thm)],[next787,leaf788])).
fof(leaf789,axiom,![Y]: (p(c790) | ~p(Y) | c789 != Y),file('Problems/unnamed.p',unknown)).
fof(next789,plain,p(c790),inference(resolution,[status(thm)],[next788,leaf789])).
fof(leaf790,axiom,![Y]: (p(c791) | ~p(Y) | c790 != Y),file('Problems/unnamed.p',unknown)).
fof(next790,plain,p(c791),inference(resolution,[status(thm)],[next789,leaf790])).
fof(leaf791,axiom,![Y]: (p(c792) | ~p(Y) | c791 != Y),file('Problems/unnamed.p',unknown)).
fof(next791,plain,p(c792),inference(resolution,[status(thm)],[next790,leaf791])).
fof(leaf792,axiom,![Y]: (p(c793) | ~p(Y) | c792 != Y),file('Problems/unnamed.p',unknown)).
fof(next792,plain,p(c793),inference(resolution,[status(thm)],[next791,leaf792])).
fof(leaf793,axiom,![Y]: (p(c794) | ~p(Y) | c793 != Y),file('Problems/unnamed.p',unknown)).
fof(next793,plain,p(c794),inference(resolution,[status(thm)],[next792,leaf793])).
fof(leaf794,axiom,![Y]: (p(c795) | ~p(Y) | c794 != Y),file('Problems/unnamed.p',unknown)).
fof(next794,plain,p(c795),inference(resolution,[status(thm)],[next793,leaf794])).
fof(leaf795,axiom,![Y]: (p(c796) | ~p(Y) | c795 != Y),file('Problems/unnamed.p',unknown)).
fof(next795,plain,p(c796),inference(resolution,[status(thm)],[next794,leaf795])).
fof(leaf796,axiom,![Y]: (p(c797) | ~p(Y) | c796 != Y),file('Problems/unnamed.p',unknown)).
fof(next796,plain,p(c797),inference(resolution,[status(thm)],[next795,leaf796])).
fof(leaf797,axiom,![Y]: (p(c798) | ~p(Y) | c797 != Y),file('Problems/unnamed.p',unknown)).
fof(next797,plain,p(c798),inference(resolution,[status(thm)],[next796,leaf797])).
fof(leaf798,axiom,![Y]: (p(c799) | ~p(Y) | c798 != Y),file('Problems/unnamed.p',unknown)).
fof(next798,plain,p(c799),inference(resolution,[status(thm)],[next797,leaf798])).
fof(leaf799,axiom,![Y]: (p(c800) | ~p(Y) | c799 != Y),file('Problems/unnamed.p',unknown)).
fof(next799,plain,p(c800),inference(resolution,[status(thm)],[next798,leaf799])).
fof(leaf800,axiom,![Y]: (p(c801) | ~p(Y) | c800 != Y),file('Problems/unnamed.p',unknown)).
fof(next800,plain,p(c801),inference(resolution,[status(thm)],[next799,leaf800])).
fof(leaf801,axiom,![Y]: (p(c802) | ~p(Y) | c801 != Y),file('Problems/unnamed.p',unknown)).
fof(next801,plain,p(c802),inference(resolution,[status(thm)],[next800,leaf801])).
fof(leaf802,axiom,![Y]: (p(c803) | ~p(Y) | c802 != Y),file('Problems/unnamed.p',unknown)).
fof(next802,plain,p(c803),inference(resolution,[status(thm)],[next801,leaf802])).
fof(leaf803,axiom,![Y]: (p(c804) | ~p(Y) | c803 != Y),file('Problems/unnamed.p',unknown)).
fof(next803,plain,p(c804),inference(resolution,[status(thm)],[next802,leaf803])).
fof(leaf804,axiom,![Y]: (p(c805) | ~p(Y) | c804 != Y),file('Problems/unnamed.p',unknown)).
fof(next804,plain,p(c805),inference(resolution,[status(thm)],[next803,leaf804])).
fof(leaf805,axiom,![Y]: (p(c806) | ~p(Y) | c805 != Y),file('Problems/unnamed.p',unknown)).
fof(next805,plain,p(c806),inference(resolution,[status(thm)],[next804,leaf805])).
fof(leaf806,axiom,![Y]: (p(c807) | ~p(Y) | c806 != Y),file('Problems/unnamed.p',unknown)).
fof(next806,plain,p(c807),inference(resolution,[status(thm)],[next805,leaf806])).
fof(leaf807,axiom,![Y]: (p(c808) | ~p(Y) | c807 != Y),file('Problems/unnamed.p',unknown)).
fof(next807,plain,p(c808),inference(resolution,[status(thm)],[next806,leaf807])).
fof(leaf808,axiom,![Y]: (p(c809) | ~p(Y) | c808 != Y),file('Problems/unnamed.p',unknown)).
fof(next808,plain,p(c809),inference(resolution,[status(thm)],[next807,leaf808])).
fof(leaf809,axiom,![Y]: (p(c810) | ~p(Y) | c809 != Y),file('Problems/unnamed.p',unknown)).
fof(next809,plain,p(c810),inference(resolution,[status(thm)],[next808,leaf809])).
fof(leaf810,axiom,![Y]: (p(c811) | ~p(Y) | c810 != Y),file('Problems/unnamed.p',unknown)).
fof(next810,plain,p(c811),inference(resolution,[status(thm)],[next809,leaf810])).
fof(leaf811,axiom,![Y]: (p(c812) | ~p(Y) | c811 != Y),file('Problems/unnamed.p',unknown)).
fof(next811,plain,p(c812),inference(resolution,[status(thm)],[next810,leaf811])).
fof(leaf812,axiom,![Y]: (p(c813) | ~p(Y) | c812 != Y),file('Problems/unnamed.p',unknown)).
fof(next812,plain,p(c813),inference(resolution,[status(thm)],[next811,leaf812])).
fof(leaf813,axiom,![Y]: (p(c814) | ~p(Y) | c813 != Y),file('Problems/unnamed.p',unknown)).
fof(next813,plain,p(c814),inference(resolution,[status(thm)],[next812,leaf813])).
fof(leaf814,axiom,![Y]: (p(c815) | ~p(Y) | c814 != Y),file('Problems/unnamed.p',unknown)).
fof(next814,plain,p(c815),inference(resolution,[status(thm)],[next813,leaf814])).
fof(leaf815,axiom,![Y]: (p(c816) | ~p(Y) | c815 != Y),file('Problems/unnamed.p',unknown)).
fof(next815,plain,p(c816),inference(resolution,[status(thm)],[next814,leaf815])).
fof(leaf816,axiom,![Y]: (p(c817) | ~p(Y) | c816 != Y),file('Problems/unnamed.p',unknown)).
fof(next816,plain,p(c817),inference(resolution,[status(thm)],[next815,leaf816])).
fof(leaf817,axiom,![Y]: (p(c818) | ~p(Y) | c817 != Y),file('Problems/unnamed.p',unknown)).
fof(next817,plain,p(c818),inference(resolution,[status(thm)],[next816,leaf817])).
fof(leaf818,axiom,![Y]: (p(c819) | ~p(Y) | c818 != Y),file('Problems/unnamed.p',unknown)).
fof(next818,plain,p(c819),inference(resolution,[status(thm)],[next817,leaf818])).
fof(leaf819,axiom,![Y]: (p(c820) | ~p(Y) | c819 != Y),file('Problems/unnamed.p',unknown)).
fof(next819,plain,p(c820),inference(resolution,[status(thm)],[next818,leaf819])).
fof(leaf820,axiom,![Y]: (p(c821) | ~p(Y) | c820 != Y),file('Problems/unnamed.p',unknown)).
fof(next820,plain,p(c821),inference(resolution,[status(thm)],[next819,leaf820])).
fof(leaf821,axiom,![Y]: (p(c822) | ~p(Y) | c821 != Y),file('Problems/unnamed.p',unknown)).
fof(next821,plain,p(c822),inference(resolution,[status(thm)],[next820,leaf821])).
fof(leaf822,axiom,![Y]: (p(c823) | ~p(Y) | c822 != Y),file('Problems/unnamed.p',unknown)).
fof(next822,plain,p(c823),inference(resolution,[status(thm)],[next821,leaf822])).
fof(leaf823,axiom,![Y]: (p(c824) | ~p(Y) | c823 != Y),file('Problems/unnamed.p',unknown)).
fof(next823,plain,p(c824),inference(resolution,[status(thm)],[next822,leaf823])).
fof(leaf824,axiom,![Y]: (p(c825) | ~p(Y) | c824 != Y),file('Problems/unnamed.p',unknown)).
fof(next824,plain,p(c825),inference(resolution,[status(thm)],[next823,leaf824])).
fof(leaf825,axiom,![Y]: (p(c826) | ~p(Y) | c825 != Y),file('Problems/unnamed.p',unknown)).
fof(next825,plain,p(c826),inference(resolution,[status(thm)],[next824,leaf825])).
fof(leaf826,axiom,![Y]: (p(c827) | ~p(Y) | c826 != Y),file('Problems/unnamed.p',unknown)).
fof(next826,plain,p(c827),inference(resolution,[status(thm)],[next825,leaf826])).
fof(leaf827,axiom,![Y]: (p(c828) | ~p(Y) | c827 != Y),file('Problems/unnamed.p',unknown)).
fof(next827,plain,p(c828),inference(resolution,[status(thm)],[next826,leaf827])).
fof(leaf828,axiom,![Y]: (p(c829) | ~p(Y) | c828 != Y),file('Problems/unnamed.p',unknown)).
fof(next828,plain,p(c829),inference(resolution,[status(thm)],[next827,leaf828])).
fof(leaf829,axiom,![Y]: (p(c830) | ~p(Y) | c829 != Y),file('Problems/unnamed.p',unknown)).
fof(next829,plain,p(c830),inference(resolution,[status(thm)],[next828,leaf829])).
fof(leaf830,axiom,![Y]: (p(c831) | ~p(Y) | c830 != Y),file('Problems/unnamed.p',unknown)).
fof(next830,plain,p(c831),inference(resolution,[status(thm)],[next829,leaf830])).
fof(leaf831,axiom,![Y]: (p(c832) | ~p(Y) | c831 != Y),file('Problems/unnamed.p',unknown)).
fof(next831,plain,p(c832),inference(resolution,[status(thm)],[next830,leaf831])).
fof(leaf832,axiom,![Y]: (p(c833) | ~p(Y) | c832 != Y),file('Problems/unnamed.p',unknown)).
fof(next832,plain,p(c833),inference(resolution,[status(thm)],[next831,leaf832])).
fof(leaf833,axiom,![Y]: (p(c834) | ~p(Y) | c833 != Y),file('Problems/unnamed.p',unknown)).
fof(next833,plain,p(c834),inference(resolution,[status(thm)],[next832,leaf833])).
fof(leaf834,axiom,![Y]: (p(c835) | ~p(Y) | c834 != Y),file('Problems/unnamed.p',unknown)).
fof(next834,plain,p(c835),inference(resolution,[status(thm)],[next833,leaf834])).
fof(leaf835,axiom,![Y]: (p(c836) | ~p(Y) | c835 != Y),file('Problems/unnamed.p',unknown)).
fof(next835,plain,p(c836),inference(resolution,[status(thm)],[next834,leaf835])).
fof(leaf836,axiom,![Y]: (p(c837) | ~p(Y) | c836 != Y),file('Problems/unnamed.p',unknown)).
fof(next836,plain,p(c837),inference(resolution,[status(thm)],[next835,leaf836])).
fof(leaf837,axiom,![Y]: (p(c838) | ~p(Y) | c837 != Y),file('Problems/unnamed.p',unknown)).
fof(next837,plain,p(c838),inference(resolution,[status(thm)],[next836,leaf837])).
fof(leaf838,axiom,![Y]: (p(c839) | ~p(Y) | c838 != Y),file('Problems/unnamed.p',unknown)).
fof(next838,plain,p(c839),inference(resolution,[status(thm)],[next837,leaf838])).
fof(leaf839,axiom,![Y]: (p(c840) | ~p(Y) | c839 != Y),file('Problems/unnamed.p',unknown)).
fof(next839,plain,p(c840),inference(resolution,[status(thm)],[next838,leaf839])).
fof(leaf840,axiom,![Y]: (p(c841) | ~p(Y) | c840 != Y),file('Problems/unnamed.p',unknown)).
fof(next840,plain,p(c841),inference(resolution,[status(thm)],[next839,leaf840])).
fof(leaf841,axiom,![Y]: (p(c842) | ~p(Y) | c841 != Y),file('Problems/unnamed.p',unknown)).
fof(next841,plain,p(c842),inference(resolution,[status(thm)],[next840,leaf841])).
fof(leaf842,axiom,![Y]: (p(c843) | ~p(Y) | c842 != Y),file('Problems/unnamed.p',unknown)).
fof(next842,plain,p(c843),inference(resolution,[status(thm)],[next841,leaf842])).
fof(leaf843,axiom,![Y]: (p(c844) | ~p(Y) | c843 != Y),file('Problems/unnamed.p',unknown)).
fof(next843,plain,p(c844),inference(resolution,[status(thm)],[next842,leaf843])).
fof(leaf844,axiom,![Y]: (p(c845) | ~p(Y) | c844 != Y),file('Problems/unnamed.p',unknown)).
fof(next844,plain,p(c845),inference(resolution,[status(thm)],[next843,leaf844])).
fof(leaf845,axiom,![Y]: (p(c846) | ~p(Y) | c845 != Y),file('Problems/unnamed.p',unknown)).
fof(next845,plain,p(c846),inference(resolution,[status(thm)],[next844,leaf845])).
fof(leaf846,axiom,![Y]: (p(c847) | ~p(Y) | c846 != Y),file('Problems/unnamed.p',unknown)).
fof(next846,plain,p(c847),inference(resolution,[status(thm)],[next845,leaf846])).
fof(leaf847,axiom,![Y]: (p(c848) | ~p(Y) | c847 != Y),file('Problems/unnamed.p',unknown)).
fof(next847,plain,p(c848),inference(resolution,[status(thm)],[next846,leaf847])).
fof(leaf848,axiom,![Y]: (p(c849) | ~p(Y) | c848 != Y),file('Problems/unnamed.p',unknown)).
fof(next848,plain,p(c849),inference(resolution,[status(thm)],[next847,leaf848])).
fof(leaf849,axiom,![Y]: (p(c850) | ~p(Y) | c849 != Y),file('Problems/unnamed.p',unknown)).
fof(next849,plain,p(c850),inference(resolution,[status(thm)],[next848,leaf849])).
fof(leaf850,axiom,![Y]: (p(c851) | ~p(Y) | c850 != Y),file('Problems/unnamed.p',unknown)).
fof(next850,plain,p(c851),inference(resolution,[status(thm)],[next849,leaf850])).
fof(leaf851,axiom,![Y]: (p(c852) | ~p(Y) | c851 != Y),file('Problems/unnamed.p',unknown)).
fof(next851,plain,p(c852),inference(resolution,[status(thm)],[next850,leaf851])).
fof(leaf852,axiom,![Y]: (p(c853) | ~p(Y) | c852 != Y),file('Problems/unnamed.p',unknown)).
fof(next852,plain,p(c853),inference(resolution,[status(thm)],[next851,leaf852])).
fof(leaf853,axiom,![Y]: (p(c854) | ~p(Y) | c853 != Y),file('Problems/unnamed.p',unknown)).
fof(next853,plain,p(c854),inference(resolution,[status(thm)],[next852,leaf853])).
fof(leaf854,axiom,![Y]: (p(c855) | ~p(Y) | c854 != Y),file('Problems/unnamed.p',unknown)).
fof(next854,plain,p(c855),inference(resolution,[status(thm)],[next853,leaf854])).
fof(leaf855,axiom,![Y]: (p(c856) | ~p(Y) | c855 != Y),file('Problems/unnamed.p',unknown)).
fof(next855,plain,p(c856),inference(resolution,[status(thm)],[next854,leaf855])).
fof(leaf856,axiom,![Y]: (p(c857) | ~p(Y) | c856 != Y),file('Problems/unnamed.p',unknown)).
fof(next856,plain,p(c857),inference(resolution,[status(thm)],[next855,leaf856])).
fof(leaf857,axiom,![Y]: (p(c858) | ~p(Y) | c857 != Y),file('Problems/unnamed.p',unknown)).
fof(next857,plain,p(c858),inference(resolution,[status(thm)],[next856,leaf857])).
fof(leaf858,axiom,![Y]: (p(c859) | ~p(Y) | c858 != Y),file('Problems/unnamed.p',unknown)).
fof(next858,plain,p(c859),inference(resolution,[status(thm)],[next857,leaf858])).
fof(leaf859,axiom,![Y]: (p(c860) | ~p(Y) | c859 != Y),file('Problems/unnamed.p',unknown)).
fof(next859,plain,p(c860),inference(resolution,[status(thm)],[next858,leaf859])).
fof(leaf860,axiom,![Y]: (p(c861) | ~p(Y) | c860 != Y),file('Problems/unnamed.p',unknown)).
fof(next860,plain,p(c861),inference(resolution,[status(thm)],[next859,leaf860])).
fof(leaf861,axiom,![Y]: (p(c862) | ~p(Y) | c861 != Y),file('Problems/unnamed.p',unknown)).
fof(next861,plain,p(c862),inference(resolution,[status(thm)],[next860,leaf861])).
fof(leaf862,axiom,![Y]: (p(c863) | ~p(Y) | c862 != Y),file('Problems/unnamed.p',unknown)).
fof(next862,plain,p(c863),inference(resolution,[status(thm)],[next861,leaf862])).
fof(leaf863,axiom,![Y]: (p(c864) | ~p(Y) | c863 != Y),file('Problems/unnamed.p',unknown)).
fof(next863,plain,p(c864),inference(resolution,[status(thm)],[next862,leaf863])).
fof(leaf864,axiom,![Y]: (p(c865) | ~p(Y) | c864 != Y),file('Problems/unnamed.p',unknown)).
fof(next864,plain,p(c865),inference(resolution,[status(thm)],[next863,leaf864])).
fof(leaf865,axiom,![Y]: (p(c866) | ~p(Y) | c865 != Y),file('Problems/unnamed.p',unknown)).
fof(next865,plain,p(c866),inference(resolution,[status(thm)],[next864,leaf865])).
fof(leaf866,axiom,![Y]: (p(c867) | ~p(Y) | c866 != Y),file('Problems/unnamed.p',unknown)).
fof(next866,plain,p(c867),inference(resolution,[status(thm)],[next865,leaf866])).
fof(leaf867,axiom,![Y]: (p(c868) | ~p(Y) | c867 != Y),file('Problems/unnamed.p',unknown)).
fof(next867,plain,p(c868),inference(resolution,[status(thm)],[next866,leaf867])).
fof(leaf868,axiom,![Y]: (p(c869) | ~p(Y) | c868 != Y),file('Problems/unnamed.p',unknown)).
fof(next868,plain,p(c869),inference(resolution,[status(thm)],[next867,leaf868])).
fof(leaf869,axiom,![Y]: (p(c870) | ~p(Y) | c869 != Y),file('Problems/unnamed.p',unknown)).
fof(next869,plain,p(c870),inference(resolution,[status(thm)],[next868,leaf869])).
fof(leaf870,axiom,![Y]: (p(c871) | ~p(Y) | c870 != Y),file('Problems/unnamed.p',unknown)).
fof(next870,plain,p(c871),inference(resolution,[status(thm)],[next869,leaf870])).
fof(leaf871,axiom,![Y]: (p(c872) | ~p(Y) | c871 != Y),file('Problems/unnamed.p',unknown)).
fof(next871,plain,p(c872),inference(resolution,[status(thm)],[next870,leaf871])).
fof(leaf872,axiom,![Y]: (p(c873) | ~p(Y) | c872 != Y),file('Problems/unnamed.p',unknown)).
fof(next872,plain,p(c873),inference(resolution,[status(thm)],[next871,leaf872])).
fof(leaf873,axiom,![Y]: (p(c874) | ~p(Y) | c873 != Y),file('Problems/unnamed.p',unknown)).
fof(next873,plain,p(c874),inference(resolution,[status(thm)],[next872,leaf873])).
fof(leaf874,axiom,![Y]: (p(c875) | ~p(Y) | c874 != Y),file('Problems/unnamed.p',unknown)).
fof(next874,plain,p(c875),inference(resolution,[status(thm)],[next873,leaf874])).
fof(leaf875,axiom,![Y]: (p(c876) | ~p(Y) | c875 != Y),file('Problems/unnamed.p',unknown)).
fof(next875,plain,p(c876),inference(resolution,[status(thm)],[next874,leaf875])).
fof(leaf876,axiom,![Y]: (p(c877) | ~p(Y) | c876 != Y),file('Problems/unnamed.p',unknown)).
fof(next876,plain,p(c877),inference(resolution,[status(thm)],[next875,leaf876])).
fof(leaf877,axiom,![Y]: (p(c878) | ~p(Y) | c877 != Y),file('Problems/unnamed.p',unknown)).
fof(next877,plain,p(c878),inference(resolution,[status(thm)],[next876,leaf877])).
fof(leaf878,axiom,![Y]: (p(c879) | ~p(Y) | c878 != Y),file('Problems/unnamed.p',unknown)).
fof(next878,plain,p(c879),inference(resolution,[status(thm)],[next877,leaf878])).
fof(leaf879,axiom,![Y]: (p(c880) | ~p(Y) | c879 != Y),file('Problems/unnamed.p',unknown)).
fof(next879,plain,p(c880),inference(resolution,[status(thm)],[next878,leaf879])).
fof(leaf880,axiom,![Y]: (p(c881) | ~p(Y) | c880 != Y),file('Problems/unnamed.p',unknown)).
fof(next880,plain,p(c881),inference(resolution,[status(thm)],[next879,leaf880])).
fof(leaf881,axiom,![Y]: (p(c882) | ~p(Y) | c881 != Y),file('Problems/unnamed.p',unknown)).
fof(next881,plain,p(c882),inference(resolution,[status(thm)],[next880,leaf881])).
fof(leaf882,axiom,![Y]: (p(c883) | ~p(Y) | c882 != Y),file('Problems/unnamed.p',unknown)).
fof(next882,plain,p(c883),inference(resolution,[status(thm)],[next881,leaf882])).
fof(leaf883,axiom,![Y]: (p(c884) | ~p(Y) | c883 != Y),file('Problems/unnamed.p',unknown)).
fof(next883,plain,p(c884),inference(resolution,[status(thm)],[next882,leaf883])).
fof(leaf884,axiom,![Y]: (p(c885) | ~p(Y) | c884 != Y),file('Problems/unnamed.p',unknown)).
fof(next884,plain,p(c885),inference(resolution,[status(thm)],[next883,leaf884])).
fof(leaf885,axiom,![Y]: (p(c886) | ~p(Y) | c885 != Y),file('Problems/unnamed.p',unknown)).
fof(next885,plain,p(c886),inference(resolution,[status(thm)],[next884,leaf885])).
fof(leaf886,axiom,![Y]: (p(c887) | ~p(Y) | c886 != Y),file('Problems/unnamed.p',unknown)).
fof(next886,plain,p(c887),inference(resolution,[status(thm)],[next885,leaf886])).
fof(leaf887,axiom,![Y]: (p(c888) | ~p(Y) | c887 != Y),file('Problems/unnamed.p',unknown)).
fof(next887,plain,p(c888),inference(resolution,[status(thm)],[next886,leaf887])).
fof(leaf888,axiom,![Y]: (p(c889) | ~p(Y) | c888 != Y),file('Problems/unnamed.p',unknown)).
fof(next888,plain,p(c889),inference(resolution,[status(thm)],[next887,leaf888])).
fof(leaf889,axiom,![Y]: (p(c890) | ~p(Y) | c889 != Y),file('Problems/unnamed.p',unknown)).
fof(next889,plain,p(c890),inference(resolution,[status(thm)],[next888,leaf889])).
fof(leaf890,axiom,![Y]: (p(c891) | ~p(Y) | c890 != Y),file('Problems/unnamed.p',unknown)).
fof(next890,plain,p(c891),inference(resolution,[status(thm)],[next889,leaf890])).
fof(leaf891,axiom,![Y]: (p(c892) | ~p(Y) | c891 != Y),file('Problems/unnamed.p',unknown)).
fof(next891,plain,p(c892),inference(resolution,[status(thm)],[next890,leaf891])).
fof(leaf892,axiom,![Y]: (p(c893) | ~p(Y) | c892 != Y),file('Problems/unnamed.p',unknown)).
fof(next892,plain,p(c893),inference(resolution,[status(thm)],[next891,leaf892])).
fof(leaf893,axiom,![Y]: (p(c894) | ~p(Y) | c893 != Y),file('Problems/unnamed.p',unknown)).
fof(next893,plain,p(c894),inference(resolution,[status(thm)],[next892,leaf893])).
fof(leaf894,axiom,![Y]: (p(c895) | ~p(Y) | c894 != Y),file('Problems/unnamed.p',unknown)).
fof(next894,plain,p(c895),inference(resolution,[status(thm)],[next893,leaf894])).
fof(leaf895,axiom,![Y]: (p(c896) | ~p(Y) | c895 != Y),file('Problems/unnamed.p',unknown)).
fof(next895,plain,p(c896),inference(resolution,[status(thm)],[next894,leaf895])).
fof(leaf896,axiom,![Y]: (p(c897) | ~p(Y) | c896 != Y),file('Problems/unnamed.p',unknown)).
fof(next896,plain,p(c897),inference(resolution,[status(thm)],[next895,leaf896])).
fof(leaf897,axiom,![Y]: (p(c898) | ~p(Y) | c897 != Y),file('Problems/unnamed.p',unknown)).
fof(next897,plain,p(c898),inference(resolution,[status(thm)],[next896,leaf897])).
fof(leaf898,axiom,![Y]: (p(c899) | ~p(Y) | c898 != Y),file('Problems/unnamed.p',unknown)).
fof(next898,plain,p(c899),inference(resolution,[status(thm)],[next897,leaf898])).
fof(leaf899,axiom,![Y]: (p(c900) | ~p(Y) | c899 != Y),file('Problems/unnamed.p',unknown)).
fof(next899,plain,p(c900),inference(resolution,[status(thm)],[next898,leaf899])).
fof(leaf900,axiom,![Y]: (p(c901) | ~p(Y) | c900 != Y),file('Problems/unnamed.p',unknown)).
fof(next900,plain,p(c901),inference(resolution,[status(thm)],[next899,leaf900])).
fof(leaf901,axiom,![Y]: (p(c902) | ~p(Y) | c901 != Y),file('Problems/unnamed.p',unknown)).
fof(next901,plain,p(c902),inference(resolution,[status(thm)],[next900,leaf901])).
fof(leaf902,axiom,![Y]: (p(c903) | ~p(Y) | c902 != Y),file('Problems/unnamed.p',unknown)).
fof(next902,plain,p(c903),inference(resolution,[status(thm)],[next901,leaf902])).
fof(leaf903,axiom,![Y]: (p(c904) | ~p(Y) | c903 != Y),file('Problems/unnamed.p',unknown)).
fof(next903,plain,p(c904),inference(resolution,[status(thm)],[next902,leaf903])).
fof(leaf904,axiom,![Y]: (p(c905) | ~p(Y) | c904 != Y),file('Problems/unnamed.p',unknown)).
fof(next904,plain,p(c905),inference(resolution,[status(thm)],[next903,leaf904])).
fof(leaf905,axiom,![Y]: (p(c906) | ~p(Y) | c905 != Y),file('Problems/unnamed.p',unknown)).
fof(next905,plain,p(c906),inference(resolution,[status(thm)],[next904,leaf905])).
fof(leaf906,axiom,![Y]: (p(c907) | ~p(Y) | c906 != Y),file('Problems/unnamed.p',unknown)).
fof(next906,plain,p(c907),inference(resolution,[status(thm)],[next905,leaf906])).
fof(leaf907,axiom,![Y]: (p(c908) | ~p(Y) | c907 != Y),file('Problems/unnamed.p',unknown)).
fof(next907,plain,p(c908),inference(resolution,[status(thm)],[next906,leaf907])).
fof(leaf908,axiom,![Y]: (p(c909) | ~p(Y) | c908 != Y),file('Problems/unnamed.p',unknown)).
fof(next908,plain,p(c909),inference(resolution,[status(thm)],[next907,leaf908])).
fof(leaf909,axiom,![Y]: (p(c910) | ~p(Y) | c909 != Y),file('Problems/unnamed.p',unknown)).
fof(next909,plain,p(c910),inference(resolution,[status(thm)],[next908,leaf909])).
fof(leaf910,axiom,![Y]: (p(c911) | ~p(Y) | c910 != Y),file('Problems/unnamed.p',unknown)).
fof(next910,plain,p(c911),inference(resolution,[status(thm)],[next909,leaf910])).
fof(leaf911,axiom,![Y]: (p(c912) | ~p(Y) | c911 != Y),file('Problems/unnamed.p',unknown)).
fof(next911,plain,p(c912),inference(resolution,[status(thm)],[next910,leaf911])).
fof(leaf912,axiom,![Y]: (p(c913) | ~p(Y) | c912 != Y),file('Problems/unnamed.p',unknown)).
fof(next912,plain,p(c913),inference(resolution,[status(thm)],[next911,leaf912])).
fof(leaf913,axiom,![Y]: (p(c914) | ~p(Y) | c913 != Y),file('Problems/unnamed.p',unknown)).
fof(next913,plain,p(c914),inference(resolution,[status(thm)],[next912,leaf913])).
fof(leaf914,axiom,![Y]: (p(c915) | ~p(Y) | c914 != Y),file('Problems/unnamed.p',unknown)).
fof(next914,plain,p(c915),inference(resolution,[status(thm)],[next913,leaf914])).
fof(leaf915,axiom,![Y]: (p(c916) | ~p(Y) | c915 != Y),file('Problems/unnamed.p',unknown)).
fof(next915,plain,p(c916),inference(resolution,[status(thm)],[next914,leaf915])).
fof(leaf916,axiom,![Y]: (p(c917) | ~p(Y) | c916 != Y),file('Problems/unnamed.p',unknown)).
fof(next916,plain,p(c917),inference(resolution,[status(thm)],[next915,leaf916])).
fof(leaf917,axiom,![Y]: (p(c918) | ~p(Y) | c917 != Y),file('Problems/unnamed.p',unknown)).
fof(next917,plain,p(c918),inference(resolution,[status(thm)],[next916,leaf917])).
fof(leaf918,axiom,![Y]: (p(c919) | ~p(Y) | c918 != Y),file('Problems/unnamed.p',unknown)).
fof(next918,plain,p(c919),inference(resolution,[status(thm)],[next917,leaf918])).
fof(leaf919,axiom,![Y]: (p(c920) | ~p(Y) | c919 != Y),file('Problems/unnamed.p',unknown)).
fof(next919,plain,p(c920),inference(resolution,[status(thm)],[next918,leaf919])).
fof(leaf920,axiom,![Y]: (p(c921) | ~p(Y) | c920 != Y),file('Problems/unnamed.p',unknown)).
fof(next920,plain,p(c921),inference(resolution,[status(thm)],[next919,leaf920])).
fof(leaf921,axiom,![Y]: (p(c922) | ~p(Y) | c921 != Y),file('Problems/unnamed.p',unknown)).
fof(next921,plain,p(c922),inference(resolution,[status(thm)],[next920,leaf921])).
fof(leaf922,axiom,![Y]: (p(c923) | ~p(Y) | c922 != Y),file('Problems/unnamed.p',unknown)).
fof(next922,plain,p(c923),inference(resolution,[status(thm)],[next921,leaf922])).
fof(leaf923,axiom,![Y]: (p(c924) | ~p(Y) | c923 != Y),file('Problems/unnamed.p',unknown)).
fof(next923,plain,p(c924),inference(resolution,[status(thm)],[next922,leaf923])).
fof(leaf924,axiom,![Y]: (p(c925) | ~p(Y) | c924 != Y),file('Problems/unnamed.p',unknown)).
fof(next924,plain,p(c925),inference(resolution,[status(thm)],[next923,leaf924])).
fof(leaf925,axiom,![Y]: (p(c926) | ~p(Y) | c925 != Y),file('Problems/unnamed.p',unknown)).
fof(next925,plain,p(c926),inference(resolution,[status(thm)],[next924,leaf925])).
fof(leaf926,axiom,![Y]: (p(c927) | ~p(Y) | c926 != Y),file('Problems/unnamed.p',unknown)).
fof(next926,plain,p(c927),inference(resolution,[status(thm)],[next925,leaf926])).
fof(leaf927,axiom,![Y]: (p(c928) | ~p(Y) | c927 != Y),file('Problems/unnamed.p',unknown)).
fof(next927,plain,p(c928),inference(resolution,[status(thm)],[next926,leaf927])).
fof(leaf928,axiom,![Y]: (p(c929) | ~p(Y) | c928 != Y),file('Problems/unnamed.p',unknown)).
fof(next928,plain,p(c929),inference(resolution,[status(thm)],[next927,leaf928])).
fof(leaf929,axiom,![Y]: (p(c930) | ~p(Y) | c929 != Y),file('Problems/unnamed.p',unknown)).
fof(next929,plain,p(c930),inference(resolution,[status(thm)],[next928,leaf929])).
fof(leaf930,axiom,![Y]: (p(c931) | ~p(Y) | c930 != Y),file('Problems/unnamed.p',unknown)).
fof(next930,plain,p(c931),inference(resolution,[status(thm)],[next929,leaf930])).
fof(leaf931,axiom,![Y]: (p(c932) | ~p(Y) | c931 != Y),file('Problems/unnamed.p',unknown)).
fof(next931,plain,p(c932),inference(resolution,[status(thm)],[next930,leaf931])).
fof(leaf932,axiom,![Y]: (p(c933) | ~p(Y) | c932 != Y),file('Problems/unnamed.p',unknown)).
fof(next932,plain,p(c933),inference(resolution,[status(thm)],[next931,leaf932])).
fof(leaf933,axiom,![Y]: (p(c934) | ~p(Y) | c933 != Y),file('Problems/unnamed.p',unknown)).
fof(next933,plain,p(c934),inference(resolution,[status(thm)],[next932,leaf933])).
fof(leaf934,axiom,![Y]: (p(c935) | ~p(Y) | c934 != Y),file('Problems/unnamed.p',unknown)).
fof(next934,plain,p(c935),inference(resolution,[status(thm)],[next933,leaf934])).
fof(leaf935,axiom,![Y]: (p(c936) | ~p(Y) | c935 != Y),file('Problems/unnamed.p',unknown)).
fof(next935,plain,p(c936),inference(resolution,[status(thm)],[next934,leaf935])).
fof(leaf936,axiom,![Y]: (p(c937) | ~p(Y) | c936 != Y),file('Problems/unnamed.p',unknown)).
fof(next936,plain,p(c937),inference(resolution,[status(thm)],[next935,leaf936])).
fof(leaf937,axiom,![Y]: (p(c938) | ~p(Y) | c937 != Y),file('Problems/unnamed.p',unknown)).
fof(next937,plain,p(c938),inference(resolution,[status(thm)],[next936,leaf937])).
fof(leaf938,axiom,![Y]: (p(c939) | ~p(Y) | c938 != Y),file('Problems/unnamed.p',unknown)).
fof(next938,plain,p(c939),inference(resolution,[status(thm)],[next937,leaf938])).
fof(leaf939,axiom,![Y]: (p(c940) | ~p(Y) | c939 != Y),file('Problems/unnamed.p',unknown)).
fof(next939,plain,p(c940),inference(resolution,[status(thm)],[next938,leaf939])).
fof(leaf940,axiom,![Y]: (p(c941) | ~p(Y) | c940 != Y),file('Problems/unnamed.p',unknown)).
fof(next940,plain,p(c941),inference(resolution,[status(thm)],[next939,leaf940])).
fof(leaf941,axiom,![Y]: (p(c942) | ~p(Y) | c941 != Y),file('Problems/unnamed.p',unknown)).
fof(next941,plain,p(c942),inference(resolution,[status(thm)],[next940,leaf941])).
fof(leaf942,axiom,![Y]: (p(c943) | ~p(Y) | c942 != Y),file('Problems/unnamed.p',unknown)).
fof(next942,plain,p(c943),inference(resolution,[status(thm)],[next941,leaf942])).
fof(leaf943,axiom,![Y]: (p(c944) | ~p(Y) | c943 != Y),file('Problems/unnamed.p',unknown)).
fof(next943,plain,p(c944),inference(resolution,[status(thm)],[next942,leaf943])).
fof(leaf944,axiom,![Y]: (p(c945) | ~p(Y) | c944 != Y),file('Problems/unnamed.p',unknown)).
fof(next944,plain,p(c945),inference(resolution,[status(thm)],[next943,leaf944])).
fof(leaf945,axiom,![Y]: (p(c946) | ~p(Y) | c945 != Y),file('Problems/unnamed.p',unknown)).
fof(next945,plain,p(c946),inference(resolution,[status(thm)],[next944,leaf945])).
fof(leaf946,axiom,![Y]: (p(c947) | ~p(Y) | c946 != Y),file('Problems/unnamed.p',unknown)).
fof(next946,plain,p(c947),inference(resolution,[status(thm)],[next945,leaf946])).
fof(leaf947,axiom,![Y]: (p(c948) | ~p(Y) | c947 != Y),file('Problems/unnamed.p',unknown)).
fof(next947,plain,p(c948),inference(resolution,[status(thm)],[next946,leaf947])).
fof(leaf948,axiom,![Y]: (p(c949) | ~p(Y) | c948 != Y),file('Problems/unnamed.p',unknown)).
fof(next948,plain,p(c949),inference(resolution,[status(thm)],[next947,leaf948])).
fof(leaf949,axiom,![Y]: (p(c950) | ~p(Y) | c949 != Y),file('Problems/unnamed.p',unknown)).
fof(next949,plain,p(c950),inference(resolution,[status(thm)],[next948,leaf949])).
fof(leaf950,axiom,![Y]: (p(c951) | ~p(Y) | c950 != Y),file('Problems/unnamed.p',unknown)).
fof(next950,plain,p(c951),inference(resolution,[status(thm)],[next949,leaf950])).
fof(leaf951,axiom,![Y]: (p(c952) | ~p(Y) | c951 != Y),file('Problems/unnamed.p',unknown)).
fof(next951,plain,p(c952),inference(resolution,[status(thm)],[next950,leaf951])).
fof(leaf952,axiom,![Y]: (p(c953) | ~p(Y) | c952 != Y),file('Problems/unnamed.p',unknown)).
fof(next952,plain,p(c953),inference(resolution,[status(thm)],[next951,leaf952])).
fof(leaf953,axiom,![Y]: (p(c954) | ~p(Y) | c953 != Y),file('Problems/unnamed.p',unknown)).
fof(next953,plain,p(c954),inference(resolution,[status(thm)],[next952,leaf953])).
fof(leaf954,axiom,![Y]: (p(c955) | ~p(Y) | c954 != Y),file('Problems/unnamed.p',unknown)).
fof(next954,plain,p(c955),inference(resolution,[status(thm)],[next953,leaf954])).
fof(leaf955,axiom,![Y]: (p(c956) | ~p(Y) | c955 != Y),file('Problems/unnamed.p',unknown)).
fof(next955,plain,p(c956),inference(resolution,[status(thm)],[next954,leaf955])).
fof(leaf956,axiom,![Y]: (p(c957) | ~p(Y) | c956 != Y),file('Problems/unnamed.p',unknown)).
fof(next956,plain,p(c957),inference(resolution,[status(thm)],[next955,leaf956])).
fof(leaf957,axiom,![Y]: (p(c958) | ~p(Y) | c957 != Y),file('Problems/unnamed.p',unknown)).
fof(next957,plain,p(c958),inference(resolution,[status(thm)],[next956,leaf957])).
fof(leaf958,axiom,![Y]: (p(c959) | ~p(Y) | c958 != Y),file('Problems/unnamed.p',unknown)).
fof(next958,plain,p(c959),inference(resolution,[status(thm)],[next957,leaf958])).
fof(leaf959,axiom,![Y]: (p(c960) | ~p(Y) | c959 != Y),file('Problems/unnamed.p',unknown)).
fof(next959,plain,p(c960),inference(resolution,[status(thm)],[next958,leaf959])).
fof(leaf960,axiom,![Y]: (p(c961) | ~p(Y) | c960 != Y),file('Problems/unnamed.p',unknown)).
fof(next960,plain,p(c961),inference(resolution,[status(thm)],[next959,leaf960])).
fof(leaf961,axiom,![Y]: (p(c962) | ~p(Y) | c961 != Y),file('Problems/unnamed.p',unknown)).
fof(next961,plain,p(c962),inference(resolution,[status(thm)],[next960,leaf961])).
fof(leaf962,axiom,![Y]: (p(c963) | ~p(Y) | c962 != Y),file('Problems/unnamed.p',unknown)).
fof(next962,plain,p(c963),inference(resolution,[status(thm)],[next961,leaf962])).
fof(leaf963,axiom,![Y]: (p(c964) | ~p(Y) | c963 != Y),file('Problems/unnamed.p',unknown)).
fof(next963,plain,p(c964),inference(resolution,[status(thm)],[next962,leaf963])).
fof(leaf964,axiom,![Y]: (p(c965) | ~p(Y) | c964 != Y),file('Problems/unnamed.p',unknown)).
fof(next964,plain,p(c965),inference(resolution,[status(thm)],[next963,leaf964])).
fof(leaf965,axiom,![Y]: (p(c966) | ~p(Y) | c965 != Y),file('Problems/unnamed.p',unknown)).
fof(next965,plain,p(c966),inference(resolution,[status(thm)],[next964,leaf965])).
fof(leaf966,axiom,![Y]: (p(c967) | ~p(Y) | c966 != Y),file('Problems/unnamed.p',unknown)).
fof(next966,plain,p(c967),inference(resolution,[status(thm)],[next965,leaf966])).
fof(leaf967,axiom,![Y]: (p(c968) | ~p(Y) | c967 != Y),file('Problems/unnamed.p',unknown)).
fof(next967,plain,p(c968),inference(resolution,[status(thm)],[next966,leaf967])).
fof(leaf968,axiom,![Y]: (p(c969) | ~p(Y) | c968 != Y),file('Problems/unnamed.p',unknown)).
fof(next968,plain,p(c969),inference(resolution,[status(thm)],[next967,leaf968])).
fof(leaf969,axiom,![Y]: (p(c970) | ~p(Y) | c969 != Y),file('Problems/unnamed.p',unknown)).
fof(next969,plain,p(c970),inference(resolution,[status(thm)],[next968,leaf969])).
fof(leaf970,axiom,![Y]: (p(c971) | ~p(Y) | c970 != Y),file('Problems/unnamed.p',unknown)).
fof(next970,plain,p(c971),inference(resolution,[status(thm)],[next969,leaf970])).
fof(leaf971,axiom,![Y]: (p(c972) | ~p(Y) | c971 != Y),file('Problems/unnamed.p',unknown)).
fof(next971,plain,p(c972),inference(resolution,[status(thm)],[next970,leaf971])).
fof(leaf972,axiom,![Y]: (p(c973) | ~p(Y) | c972 != Y),file('Problems/unnamed.p',unknown)).
fof(next972,plain,p(c973),inference(resolution,[status(thm)],[next971,leaf972])).
fof(leaf973,axiom,![Y]: (p(c974) | ~p(Y) | c973 != Y),file('Problems/unnamed.p',unknown)).
fof(next973,plain,p(c974),inference(resolution,[status(thm)],[next972,leaf973])).
fof(leaf974,axiom,![Y]: (p(c975) | ~p(Y) | c974 != Y),file('Problems/unnamed.p',unknown)).
fof(next974,plain,p(c975),inference(resolution,[status(thm)],[next973,leaf974])).
fof(leaf975,axiom,![Y]: (p(c976) | ~p(Y) | c975 != Y),file('Problems/unnamed.p',unknown)).
fof(next975,plain,p(c976),inference(resolution,[status(thm)],[next974,leaf975])).
fof(leaf976,axiom,![Y]: (p(c977) | ~p(Y) | c976 != Y),file('Problems/unnamed.p',unknown)).
fof(next976,plain,p(c977),inference(resolution,[status(thm)],[next975,leaf976])).
fof(leaf977,axiom,![Y]: (p(c978) | ~p(Y) | c977 != Y),file('Problems/unnamed.p',unknown)).
fof(next977,plain,p(c978),inference(resolution,[status(thm)],[next976,leaf977])).
fof(leaf978,axiom,![Y]: (p(c979) | ~p(Y) | c978 != Y),file('Problems/unnamed.p',unknown)).
fof(next978,plain,p(c979),inference(resolution,[status(thm)],[next977,leaf978])).
fof(leaf979,axiom,![Y]: (p(c980) | ~p(Y) | c979 != Y),file('Problems/unnamed.p',unknown)).
fof(next979,plain,p(c980),inference(resolution,[status(thm)],[next978,leaf979])).
fof(leaf980,axiom,![Y]: (p(c981) | ~p(Y) | c980 != Y),file('Problems/unnamed.p',unknown)).
fof(next980,plain,p(c981),inference(resolution,[status(thm)],[next979,leaf980])).
fof(leaf981,axiom,![Y]: (p(c982) | ~p(Y) | c981 != Y),file('Problems/unnamed.p',unknown)).
fof(next981,plain,p(c982),inference(resolution,[status(thm)],[next980,leaf981])).
fof(leaf982,axiom,![Y]: (p(c983) | ~p(Y) | c982 != Y),file('Problems/unnamed.p',unknown)).
fof(next982,plain,p(c983),inference(resolution,[status(thm)],[next981,leaf982])).
fof(leaf983,axiom,![Y]: (p(c984) | ~p(Y) | c983 != Y),file('Problems/unnamed.p',unknown)).
fof(next983,plain,p(c984),inference(resolution,[status(thm)],[next982,leaf983])).
fof(leaf984,axiom,![Y]: (p(c985) | ~p(Y) | c984 != Y),file('Problems/unnamed.p',unknown)).
fof(next984,plain,p(c985),inference(resolution,[status(thm)],[next983,leaf984])).
fof(leaf985,axiom,![Y]: (p(c986) | ~p(Y) | c985 != Y),file('Problems/unnamed.p',unknown)).
fof(next985,plain,p(c986),inference(resolution,[status(thm)],[next984,leaf985])).
fof(leaf986,axiom,![Y]: (p(c987) | ~p(Y) | c986 != Y),file('Problems/unnamed.p',unknown)).
fof(next986,plain,p(c987),inference(resolution,[status(thm)],[next985,leaf986])).
fof(leaf987,axiom,![Y]: (p(c988) | ~p(Y) | c987 != Y),file('Problems/unnamed.p',unknown)).
fof(next987,plain,p(c988),inference(resolution,[status(thm)],[next986,leaf987])).
fof(leaf988,axiom,![Y]: (p(c989) | ~p(Y) | c988 != Y),file('Problems/unnamed.p',unknown)).
fof(next988,plain,p(c989),inference(resolution,[status(thm)],[next987,leaf988])).
fof(leaf989,axiom,![Y]: (p(c990) | ~p(Y) | c989 != Y),file('Problems/unnamed.p',unknown)).
fof(next989,plain,p(c990),inference(resolution,[status(thm)],[next988,leaf989])).
fof(leaf990,axiom,![Y]: (p(c991) | ~p(Y) | c990 != Y),file('Problems/unnamed.p',unknown)).
fof(next990,plain,p(c991),inference(resolution,[status(thm)],[next989,leaf990])).
fof(leaf991,axiom,![Y]: (p(c992) | ~p(Y) | c991 != Y),file('Problems/unnamed.p',unknown)).
fof(next991,plain,p(c992),inference(resolution,[status(thm)],[next990,leaf991])).
fof(leaf992,axiom,![Y]: (p(c993) | ~p(Y) | c992 != Y),file('Problems/unnamed.p',unknown)).
fof(next992,plain,p(c993),inference(resolution,[status(thm)],[next991,leaf992])).
fof(leaf993,axiom,![Y]: (p(c994) | ~p(Y) | c993 != Y),file('Problems/unnamed.p',unknown)).
fof(next993,plain,p(c994),inference(resolution,[status(thm)],[next992,leaf993])).
fof(leaf994,axiom,![Y]: (p(c995) | ~p(Y) | c994 != Y),file('Problems/unnamed.p',unknown)).
fof(next994,plain,p(c995),inference(resolution,[status(thm)],[next993,leaf994])).
fof(leaf995,axiom,![Y]: (p(c996) | ~p(Y) | c995 != Y),file('Problems/unnamed.p',unknown)).
fof(next995,plain,p(c996),inference(resolution,[status(thm)],[next994,leaf995])).
fof(leaf996,axiom,![Y]: (p(c997) | ~p(Y) | c996 != Y),file('Problems/unnamed.p',unknown)).
fof(next996,plain,p(c997),inference(resolution,[status(thm)],[next995,leaf996])).
fof(leaf997,axiom,![Y]: (p(c998) | ~p(Y) | c997 != Y),file('Problems/unnamed.p',unknown)).
fof(next997,plain,p(c998),inference(resolution,[status(thm)],[next996,leaf997])).
fof(leaf998,axiom,![Y]: (p(c999) | ~p(Y) | c998 != Y),file('Problems/unnamed.p',unknown)).
fof(next998,plain,p(c999),inference(resolution,[status(thm)],[next997,leaf998])).
fof(leaf999,axiom,![Y]: (p(c1000) | ~p(Y) | c999 != Y),file('Problems/unnamed.p',unknown)).
fof(next999,plain,p(c1000),inference(resolution,[status(thm)],[next998,leaf999])).
fof(stop,axiom,~p(c1000),file('Problems/unnamed.p',stop)).
fof(bot,plain,$false,inference(resolution,[status(thm)],[next999,stop])).
