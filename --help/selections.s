fof(start,axiom,p0,file('Problems/selections.p',start)).
fof(link0,axiom,p0 => p1,file('selections.ax',link0)).
fof(next0,plain,p1,inference(resolution,[status(thm)],[start,link0])).
fof(link1,axiom,p1 => p2,file('selections.ax',link1)).
fof(next1,plain,p2,inference(resolution,[status(thm)],[next0,link1])).
fof(link2,axiom,p2 => p3,file('selections.ax',link2)).
fof(next2,plain,p3,inference(resolution,[status(thm)],[next1,link2])).
fof(link3,axiom,p3 => p4,file('selections.ax',link3)).
fof(next3,plain,p4,inference(resolution,[status(thm)],[next2,link3])).
fof(link4,axiom,p4 => p5,file('selections.ax',link4)).
fof(next4,plain,p5,inference(resolution,[status(thm)],[next3,link4])).
fof(link5,axiom,p5 => p6,file('selections.ax',link5)).
fof(next5,plain,p6,inference(resolution,[status(thm)],[next4,link5])).
fof(link6,axiom,p6 => p7,file('selections.ax',link6)).
fof(next6,plain,p7,inference(resolution,[status(thm)],[next5,link6])).
fof(link7,axiom,p7 => p8,file('selections.ax',link7)).
fof(next7,plain,p8,inference(resolution,[status(thm)],[next6,link7])).
fof(link8,axiom,p8 => p9,file('selections.ax',link8)).
fof(next8,plain,p9,inference(resolution,[status(thm)],[next7,link8])).
fof(link9,axiom,p9 => p10,file('selections.ax',link9)).
fof(next9,plain,p10,inference(resolution,[status(thm)],[next8,link9])).
fof(link10,axiom,p10 => p11,file('selections.ax',link10)).
fof(next10,plain,p11,inference(resolution,[status(thm)],[next9,link10])).
fof(link11,axiom,p11 => p12,file('selections.ax',link11)).
fof(next11,plain,p12,inference(resolution,[status(thm)],[next10,link11])).
fof(link12,axiom,p12 => p13,file('selections.ax',link12)).
fof(next12,plain,p13,inference(resolution,[status(thm)],[next11,link12])).
fof(link13,axiom,p13 => p14,file('selections.ax',link13)).
fof(next13,plain,p14,inference(resolution,[status(thm)],[next12,link13])).
fof(link14,axiom,p14 => p15,file('selections.ax',link14)).
fof(next14,plain,p15,inference(resolution,[status(thm)],[next13,link14])).
fof(link15,axiom,p15 => p16,file('selections.ax',link15)).
fof(next15,plain,p16,inference(resolution,[status(thm)],[next14,link15])).
fof(link16,axiom,p16 => p17,file('selections.ax',link16)).
fof(next16,plain,p17,inference(resolution,[status(thm)],[next15,link16])).
fof(link17,axiom,p17 => p18,file('selections.ax',link17)).
fof(next17,plain,p18,inference(resolution,[status(thm)],[next16,link17])).
fof(link18,axiom,p18 => p19,file('selections.ax',link18)).
fof(next18,plain,p19,inference(resolution,[status(thm)],[next17,link18])).
fof(link19,axiom,p19 => p20,file('selections.ax',link19)).
fof(next19,plain,p20,inference(resolution,[status(thm)],[next18,link19])).
fof(link20,axiom,p20 => p21,file('selections.ax',link20)).
fof(next20,plain,p21,inference(resolution,[status(thm)],[next19,link20])).
fof(link21,axiom,p21 => p22,file('selections.ax',link21)).
fof(next21,plain,p22,inference(resolution,[status(thm)],[next20,link21])).
fof(link22,axiom,p22 => p23,file('selections.ax',link22)).
fof(next22,plain,p23,inference(resolution,[status(thm)],[next21,link22])).
fof(link23,axiom,p23 => p24,file('selections.ax',link23)).
fof(next23,plain,p24,inference(resolution,[status(thm)],[next22,link23])).
fof(link24,axiom,p24 => p25,file('selections.ax',link24)).
fof(next24,plain,p25,inference(resolution,[status(thm)],[next23,link24])).
fof(link25,axiom,p25 => p26,file('selections.ax',link25)).
fof(next25,plain,p26,inference(resolution,[status(thm)],[next24,link25])).
fof(link26,axiom,p26 => p27,file('selections.ax',link26)).
fof(next26,plain,p27,inference(resolution,[status(thm)],[next25,link26])).
fof(link27,axiom,p27 => p28,file('selections.ax',link27)).
fof(next27,plain,p28,inference(resolution,[status(thm)],[next26,link27])).
fof(link28,axiom,p28 => p29,file('selections.ax',link28)).
fof(next28,plain,p29,inference(resolution,[status(thm)],[next27,link28])).
fof(link29,axiom,p29 => p30,file('selections.ax',link29)).
fof(next29,plain,p30,inference(resolution,[status(thm)],[next28,link29])).
fof(link30,axiom,p30 => p31,file('selections.ax',link30)).
fof(next30,plain,p31,inference(resolution,[status(thm)],[next29,link30])).
fof(link31,axiom,p31 => p32,file('selections.ax',link31)).
fof(next31,plain,p32,inference(resolution,[status(thm)],[next30,link31])).
fof(link32,axiom,p32 => p33,file('selections.ax',link32)).
fof(next32,plain,p33,inference(resolution,[status(thm)],[next31,link32])).
fof(link33,axiom,p33 => p34,file('selections.ax',link33)).
fof(next33,plain,p34,inference(resolution,[status(thm)],[next32,link33])).
fof(link34,axiom,p34 => p35,file('selections.ax',link34)).
fof(next34,plain,p35,inference(resolution,[status(thm)],[next33,link34])).
fof(link35,axiom,p35 => p36,file('selections.ax',link35)).
fof(next35,plain,p36,inference(resolution,[status(thm)],[next34,link35])).
fof(link36,axiom,p36 => p37,file('selections.ax',link36)).
fof(next36,plain,p37,inference(resolution,[status(thm)],[next35,link36])).
fof(link37,axiom,p37 => p38,file('selections.ax',link37)).
fof(next37,plain,p38,inference(resolution,[status(thm)],[next36,link37])).
fof(link38,axiom,p38 => p39,file('selections.ax',link38)).
fof(next38,plain,p39,inference(resolution,[status(thm)],[next37,link38])).
fof(link39,axiom,p39 => p40,file('selections.ax',link39)).
fof(next39,plain,p40,inference(resolution,[status(thm)],[next38,link39])).
fof(link40,axiom,p40 => p41,file('selections.ax',link40)).
fof(next40,plain,p41,inference(resolution,[status(thm)],[next39,link40])).
fof(link41,axiom,p41 => p42,file('selections.ax',link41)).
fof(next41,plain,p42,inference(resolution,[status(thm)],[next40,link41])).
fof(link42,axiom,p42 => p43,file('selections.ax',link42)).
fof(next42,plain,p43,inference(resolution,[status(thm)],[next41,link42])).
fof(link43,axiom,p43 => p44,file('selections.ax',link43)).
fof(next43,plain,p44,inference(resolution,[status(thm)],[next42,link43])).
fof(link44,axiom,p44 => p45,file('selections.ax',link44)).
fof(next44,plain,p45,inference(resolution,[status(thm)],[next43,link44])).
fof(link45,axiom,p45 => p46,file('selections.ax',link45)).
fof(next45,plain,p46,inference(resolution,[status(thm)],[next44,link45])).
fof(link46,axiom,p46 => p47,file('selections.ax',link46)).
fof(next46,plain,p47,inference(resolution,[status(thm)],[next45,link46])).
fof(link47,axiom,p47 => p48,file('selections.ax',link47)).
fof(next47,plain,p48,inference(resolution,[status(thm)],[next46,link47])).
fof(link48,axiom,p48 => p49,file('selections.ax',link48)).
fof(next48,plain,p49,inference(resolution,[status(thm)],[next47,link48])).
fof(link49,axiom,p49 => p50,file('selections.ax',link49)).
fof(next49,plain,p50,inference(resolution,[status(thm)],[next48,link49])).
fof(link50,axiom,p50 => p51,file('selections.ax',link50)).
fof(next50,plain,p51,inference(resolution,[status(thm)],[next49,link50])).
fof(link51,axiom,p51 => p52,file('selections.ax',link51)).
fof(next51,plain,p52,inference(resolution,[status(thm)],[next50,link51])).
fof(link52,axiom,p52 => p53,file('selections.ax',link52)).
fof(next52,plain,p53,inference(resolution,[status(thm)],[next51,link52])).
fof(link53,axiom,p53 => p54,file('selections.ax',link53)).
fof(next53,plain,p54,inference(resolution,[status(thm)],[next52,link53])).
fof(link54,axiom,p54 => p55,file('selections.ax',link54)).
fof(next54,plain,p55,inference(resolution,[status(thm)],[next53,link54])).
fof(link55,axiom,p55 => p56,file('selections.ax',link55)).
fof(next55,plain,p56,inference(resolution,[status(thm)],[next54,link55])).
fof(link56,axiom,p56 => p57,file('selections.ax',link56)).
fof(next56,plain,p57,inference(resolution,[status(thm)],[next55,link56])).
fof(link57,axiom,p57 => p58,file('selections.ax',link57)).
fof(next57,plain,p58,inference(resolution,[status(thm)],[next56,link57])).
fof(link58,axiom,p58 => p59,file('selections.ax',link58)).
fof(next58,plain,p59,inference(resolution,[status(thm)],[next57,link58])).
fof(link59,axiom,p59 => p60,file('selections.ax',link59)).
fof(next59,plain,p60,inference(resolution,[status(thm)],[next58,link59])).
fof(link60,axiom,p60 => p61,file('selections.ax',link60)).
fof(next60,plain,p61,inference(resolution,[status(thm)],[next59,link60])).
fof(link61,axiom,p61 => p62,file('selections.ax',link61)).
fof(next61,plain,p62,inference(resolution,[status(thm)],[next60,link61])).
fof(link62,axiom,p62 => p63,file('selections.ax',link62)).
fof(next62,plain,p63,inference(resolution,[status(thm)],[next61,link62])).
fof(link63,axiom,p63 => p64,file('selections.ax',link63)).
fof(next63,plain,p64,inference(resolution,[status(thm)],[next62,link63])).
fof(link64,axiom,p64 => p65,file('selections.ax',link64)).
fof(next64,plain,p65,inference(resolution,[status(thm)],[next63,link64])).
fof(link65,axiom,p65 => p66,file('selections.ax',link65)).
fof(next65,plain,p66,inference(resolution,[status(thm)],[next64,link65])).
fof(link66,axiom,p66 => p67,file('selections.ax',link66)).
fof(next66,plain,p67,inference(resolution,[status(thm)],[next65,link66])).
fof(link67,axiom,p67 => p68,file('selections.ax',link67)).
fof(next67,plain,p68,inference(resolution,[status(thm)],[next66,link67])).
fof(link68,axiom,p68 => p69,file('selections.ax',link68)).
fof(next68,plain,p69,inference(resolution,[status(thm)],[next67,link68])).
fof(link69,axiom,p69 => p70,file('selections.ax',link69)).
fof(next69,plain,p70,inference(resolution,[status(thm)],[next68,link69])).
fof(link70,axiom,p70 => p71,file('selections.ax',link70)).
fof(next70,plain,p71,inference(resolution,[status(thm)],[next69,link70])).
fof(link71,axiom,p71 => p72,file('selections.ax',link71)).
fof(next71,plain,p72,inference(resolution,[status(thm)],[next70,link71])).
fof(link72,axiom,p72 => p73,file('selections.ax',link72)).
fof(next72,plain,p73,inference(resolution,[status(thm)],[next71,link72])).
fof(link73,axiom,p73 => p74,file('selections.ax',link73)).
fof(next73,plain,p74,inference(resolution,[status(thm)],[next72,link73])).
fof(link74,axiom,p74 => p75,file('selections.ax',link74)).
fof(next74,plain,p75,inference(resolution,[status(thm)],[next73,link74])).
fof(link75,axiom,p75 => p76,file('selections.ax',link75)).
fof(next75,plain,p76,inference(resolution,[status(thm)],[next74,link75])).
fof(link76,axiom,p76 => p77,file('selections.ax',link76)).
fof(next76,plain,p77,inference(resolution,[status(thm)],[next75,link76])).
fof(link77,axiom,p77 => p78,file('selections.ax',link77)).
fof(next77,plain,p78,inference(resolution,[status(thm)],[next76,link77])).
fof(link78,axiom,p78 => p79,file('selections.ax',link78)).
fof(next78,plain,p79,inference(resolution,[status(thm)],[next77,link78])).
fof(link79,axiom,p79 => p80,file('selections.ax',link79)).
fof(next79,plain,p80,inference(resolution,[status(thm)],[next78,link79])).
fof(link80,axiom,p80 => p81,file('selections.ax',link80)).
fof(next80,plain,p81,inference(resolution,[status(thm)],[next79,link80])).
fof(link81,axiom,p81 => p82,file('selections.ax',link81)).
fof(next81,plain,p82,inference(resolution,[status(thm)],[next80,link81])).
fof(link82,axiom,p82 => p83,file('selections.ax',link82)).
fof(next82,plain,p83,inference(resolution,[status(thm)],[next81,link82])).
fof(link83,axiom,p83 => p84,file('selections.ax',link83)).
fof(next83,plain,p84,inference(resolution,[status(thm)],[next82,link83])).
fof(link84,axiom,p84 => p85,file('selections.ax',link84)).
fof(next84,plain,p85,inference(resolution,[status(thm)],[next83,link84])).
fof(link85,axiom,p85 => p86,file('selections.ax',link85)).
fof(next85,plain,p86,inference(resolution,[status(thm)],[next84,link85])).
fof(link86,axiom,p86 => p87,file('selections.ax',link86)).
fof(next86,plain,p87,inference(resolution,[status(thm)],[next85,link86])).
fof(link87,axiom,p87 => p88,file('selections.ax',link87)).
fof(next87,plain,p88,inference(resolution,[status(thm)],[next86,link87])).
fof(link88,axiom,p88 => p89,file('selections.ax',link88)).
fof(next88,plain,p89,inference(resolution,[status(thm)],[next87,link88])).
fof(link89,axiom,p89 => p90,file('selections.ax',link89)).
fof(next89,plain,p90,inference(resolution,[status(thm)],[next88,link89])).
fof(link90,axiom,p90 => p91,file('selections.ax',link90)).
fof(next90,plain,p91,inference(resolution,[status(thm)],[next89,link90])).
fof(link91,axiom,p91 => p92,file('selections.ax',link91)).
fof(next91,plain,p92,inference(resolution,[status(thm)],[next90,link91])).
fof(link92,axiom,p92 => p93,file('selections.ax',link92)).
fof(next92,plain,p93,inference(resolution,[status(thm)],[next91,link92])).
fof(link93,axiom,p93 => p94,file('selections.ax',link93)).
fof(next93,plain,p94,inference(resolution,[status(thm)],[next92,link93])).
fof(link94,axiom,p94 => p95,file('selections.ax',link94)).
fof(next94,plain,p95,inference(resolution,[status(thm)],[next93,link94])).
fof(link95,axiom,p95 => p96,file('selections.ax',link95)).
fof(next95,plain,p96,inference(resolution,[status(thm)],[next94,link95])).
fof(link96,axiom,p96 => p97,file('selections.ax',link96)).
fof(next96,plain,p97,inference(resolution,[status(thm)],[next95,link96])).
fof(link97,axiom,p97 => p98,file('selections.ax',link97)).
fof(next97,plain,p98,inference(resolution,[status(thm)],[next96,link97])).
fof(link98,axiom,p98 => p99,file('selections.ax',link98)).
fof(next98,plain,p99,inference(resolution,[status(thm)],[next97,link98])).
fof(link99,axiom,p99 => p100,file('selections.ax',link99)).
fof(next99,plain,p100,inference(resolution,[status(thm)],[next98,link99])).
fof(link100,axiom,p100 => p101,file('selections.ax',link100)).
fof(next100,plain,p101,inference(resolution,[status(thm)],[next99,link100])).
fof(link101,axiom,p101 => p102,file('selections.ax',link101)).
fof(next101,plain,p102,inference(resolution,[status(thm)],[next100,link101])).
fof(link102,axiom,p102 => p103,file('selections.ax',link102)).
fof(next102,plain,p103,inference(resolution,[status(thm)],[next101,link102])).
fof(link103,axiom,p103 => p104,file('selections.ax',link103)).
fof(next103,plain,p104,inference(resolution,[status(thm)],[next102,link103])).
fof(link104,axiom,p104 => p105,file('selections.ax',link104)).
fof(next104,plain,p105,inference(resolution,[status(thm)],[next103,link104])).
fof(link105,axiom,p105 => p106,file('selections.ax',link105)).
fof(next105,plain,p106,inference(resolution,[status(thm)],[next104,link105])).
fof(link106,axiom,p106 => p107,file('selections.ax',link106)).
fof(next106,plain,p107,inference(resolution,[status(thm)],[next105,link106])).
fof(link107,axiom,p107 => p108,file('selections.ax',link107)).
fof(next107,plain,p108,inference(resolution,[status(thm)],[next106,link107])).
fof(link108,axiom,p108 => p109,file('selections.ax',link108)).
fof(next108,plain,p109,inference(resolution,[status(thm)],[next107,link108])).
fof(link109,axiom,p109 => p110,file('selections.ax',link109)).
fof(next109,plain,p110,inference(resolution,[status(thm)],[next108,link109])).
fof(link110,axiom,p110 => p111,file('selections.ax',link110)).
fof(next110,plain,p111,inference(resolution,[status(thm)],[next109,link110])).
fof(link111,axiom,p111 => p112,file('selections.ax',link111)).
fof(next111,plain,p112,inference(resolution,[status(thm)],[next110,link111])).
fof(link112,axiom,p112 => p113,file('selections.ax',link112)).
fof(next112,plain,p113,inference(resolution,[status(thm)],[next111,link112])).
fof(link113,axiom,p113 => p114,file('selections.ax',link113)).
fof(next113,plain,p114,inference(resolution,[status(thm)],[next112,link113])).
fof(link114,axiom,p114 => p115,file('selections.ax',link114)).
fof(next114,plain,p115,inference(resolution,[status(thm)],[next113,link114])).
fof(link115,axiom,p115 => p116,file('selections.ax',link115)).
fof(next115,plain,p116,inference(resolution,[status(thm)],[next114,link115])).
fof(link116,axiom,p116 => p117,file('selections.ax',link116)).
fof(next116,plain,p117,inference(resolution,[status(thm)],[next115,link116])).
fof(link117,axiom,p117 => p118,file('selections.ax',link117)).
fof(next117,plain,p118,inference(resolution,[status(thm)],[next116,link117])).
fof(link118,axiom,p118 => p119,file('selections.ax',link118)).
fof(next118,plain,p119,inference(resolution,[status(thm)],[next117,link118])).
fof(link119,axiom,p119 => p120,file('selections.ax',link119)).
fof(next119,plain,p120,inference(resolution,[status(thm)],[next118,link119])).
fof(link120,axiom,p120 => p121,file('selections.ax',link120)).
fof(next120,plain,p121,inference(resolution,[status(thm)],[next119,link120])).
fof(link121,axiom,p121 => p122,file('selections.ax',link121)).
fof(next121,plain,p122,inference(resolution,[status(thm)],[next120,link121])).
fof(link122,axiom,p122 => p123,file('selections.ax',link122)).
fof(next122,plain,p123,inference(resolution,[status(thm)],[next121,link122])).
fof(link123,axiom,p123 => p124,file('selections.ax',link123)).
fof(next123,plain,p124,inference(resolution,[status(thm)],[next122,link123])).
fof(link124,axiom,p124 => p125,file('selections.ax',link124)).
fof(next124,plain,p125,inference(resolution,[status(thm)],[next123,link124])).
fof(link125,axiom,p125 => p126,file('selections.ax',link125)).
fof(next125,plain,p126,inference(resolution,[status(thm)],[next124,link125])).
fof(link126,axiom,p126 => p127,file('selections.ax',link126)).
fof(next126,plain,p127,inference(resolution,[status(thm)],[next125,link126])).
fof(link127,axiom,p127 => p128,file('selections.ax',link127)).
fof(next127,plain,p128,inference(resolution,[status(thm)],[next126,link127])).
fof(link128,axiom,p128 => p129,file('selections.ax',link128)).
fof(next128,plain,p129,inference(resolution,[status(thm)],[next127,link128])).
fof(link129,axiom,p129 => p130,file('selections.ax',link129)).
fof(next129,plain,p130,inference(resolution,[status(thm)],[next128,link129])).
fof(link130,axiom,p130 => p131,file('selections.ax',link130)).
fof(next130,plain,p131,inference(resolution,[status(thm)],[next129,link130])).
fof(link131,axiom,p131 => p132,file('selections.ax',link131)).
fof(next131,plain,p132,inference(resolution,[status(thm)],[next130,link131])).
fof(link132,axiom,p132 => p133,file('selections.ax',link132)).
fof(next132,plain,p133,inference(resolution,[status(thm)],[next131,link132])).
fof(link133,axiom,p133 => p134,file('selections.ax',link133)).
fof(next133,plain,p134,inference(resolution,[status(thm)],[next132,link133])).
fof(link134,axiom,p134 => p135,file('selections.ax',link134)).
fof(next134,plain,p135,inference(resolution,[status(thm)],[next133,link134])).
fof(link135,axiom,p135 => p136,file('selections.ax',link135)).
fof(next135,plain,p136,inference(resolution,[status(thm)],[next134,link135])).
fof(link136,axiom,p136 => p137,file('selections.ax',link136)).
fof(next136,plain,p137,inference(resolution,[status(thm)],[next135,link136])).
fof(link137,axiom,p137 => p138,file('selections.ax',link137)).
fof(next137,plain,p138,inference(resolution,[status(thm)],[next136,link137])).
fof(link138,axiom,p138 => p139,file('selections.ax',link138)).
fof(next138,plain,p139,inference(resolution,[status(thm)],[next137,link138])).
fof(link139,axiom,p139 => p140,file('selections.ax',link139)).
fof(next139,plain,p140,inference(resolution,[status(thm)],[next138,link139])).
fof(link140,axiom,p140 => p141,file('selections.ax',link140)).
fof(next140,plain,p141,inference(resolution,[status(thm)],[next139,link140])).
fof(link141,axiom,p141 => p142,file('selections.ax',link141)).
fof(next141,plain,p142,inference(resolution,[status(thm)],[next140,link141])).
fof(link142,axiom,p142 => p143,file('selections.ax',link142)).
fof(next142,plain,p143,inference(resolution,[status(thm)],[next141,link142])).
fof(link143,axiom,p143 => p144,file('selections.ax',link143)).
fof(next143,plain,p144,inference(resolution,[status(thm)],[next142,link143])).
fof(link144,axiom,p144 => p145,file('selections.ax',link144)).
fof(next144,plain,p145,inference(resolution,[status(thm)],[next143,link144])).
fof(link145,axiom,p145 => p146,file('selections.ax',link145)).
fof(next145,plain,p146,inference(resolution,[status(thm)],[next144,link145])).
fof(link146,axiom,p146 => p147,file('selections.ax',link146)).
fof(next146,plain,p147,inference(resolution,[status(thm)],[next145,link146])).
fof(link147,axiom,p147 => p148,file('selections.ax',link147)).
fof(next147,plain,p148,inference(resolution,[status(thm)],[next146,link147])).
fof(link148,axiom,p148 => p149,file('selections.ax',link148)).
fof(next148,plain,p149,inference(resolution,[status(thm)],[next147,link148])).
fof(link149,axiom,p149 => p150,file('selections.ax',link149)).
fof(next149,plain,p150,inference(resolution,[status(thm)],[next148,link149])).
fof(link150,axiom,p150 => p151,file('selections.ax',link150)).
fof(next150,plain,p151,inference(resolution,[status(thm)],[next149,link150])).
fof(link151,axiom,p151 => p152,file('selections.ax',link151)).
fof(next151,plain,p152,inference(resolution,[status(thm)],[next150,link151])).
fof(link152,axiom,p152 => p153,file('selections.ax',link152)).
fof(next152,plain,p153,inference(resolution,[status(thm)],[next151,link152])).
fof(link153,axiom,p153 => p154,file('selections.ax',link153)).
fof(next153,plain,p154,inference(resolution,[status(thm)],[next152,link153])).
fof(link154,axiom,p154 => p155,file('selections.ax',link154)).
fof(next154,plain,p155,inference(resolution,[status(thm)],[next153,link154])).
fof(link155,axiom,p155 => p156,file('selections.ax',link155)).
fof(next155,plain,p156,inference(resolution,[status(thm)],[next154,link155])).
fof(link156,axiom,p156 => p157,file('selections.ax',link156)).
fof(next156,plain,p157,inference(resolution,[status(thm)],[next155,link156])).
fof(link157,axiom,p157 => p158,file('selections.ax',link157)).
fof(next157,plain,p158,inference(resolution,[status(thm)],[next156,link157])).
fof(link158,axiom,p158 => p159,file('selections.ax',link158)).
fof(next158,plain,p159,inference(resolution,[status(thm)],[next157,link158])).
fof(link159,axiom,p159 => p160,file('selections.ax',link159)).
fof(next159,plain,p160,inference(resolution,[status(thm)],[next158,link159])).
fof(link160,axiom,p160 => p161,file('selections.ax',link160)).
fof(next160,plain,p161,inference(resolution,[status(thm)],[next159,link160])).
fof(link161,axiom,p161 => p162,file('selections.ax',link161)).
fof(next161,plain,p162,inference(resolution,[status(thm)],[next160,link161])).
fof(link162,axiom,p162 => p163,file('selections.ax',link162)).
fof(next162,plain,p163,inference(resolution,[status(thm)],[next161,link162])).
fof(link163,axiom,p163 => p164,file('selections.ax',link163)).
fof(next163,plain,p164,inference(resolution,[status(thm)],[next162,link163])).
fof(link164,axiom,p164 => p165,file('selections.ax',link164)).
fof(next164,plain,p165,inference(resolution,[status(thm)],[next163,link164])).
fof(link165,axiom,p165 => p166,file('selections.ax',link165)).
fof(next165,plain,p166,inference(resolution,[status(thm)],[next164,link165])).
fof(link166,axiom,p166 => p167,file('selections.ax',link166)).
fof(next166,plain,p167,inference(resolution,[status(thm)],[next165,link166])).
fof(link167,axiom,p167 => p168,file('selections.ax',link167)).
fof(next167,plain,p168,inference(resolution,[status(thm)],[next166,link167])).
fof(link168,axiom,p168 => p169,file('selections.ax',link168)).
fof(next168,plain,p169,inference(resolution,[status(thm)],[next167,link168])).
fof(link169,axiom,p169 => p170,file('selections.ax',link169)).
fof(next169,plain,p170,inference(resolution,[status(thm)],[next168,link169])).
fof(link170,axiom,p170 => p171,file('selections.ax',link170)).
fof(next170,plain,p171,inference(resolution,[status(thm)],[next169,link170])).
fof(link171,axiom,p171 => p172,file('selections.ax',link171)).
fof(next171,plain,p172,inference(resolution,[status(thm)],[next170,link171])).
fof(link172,axiom,p172 => p173,file('selections.ax',link172)).
fof(next172,plain,p173,inference(resolution,[status(thm)],[next171,link172])).
fof(link173,axiom,p173 => p174,file('selections.ax',link173)).
fof(next173,plain,p174,inference(resolution,[status(thm)],[next172,link173])).
fof(link174,axiom,p174 => p175,file('selections.ax',link174)).
fof(next174,plain,p175,inference(resolution,[status(thm)],[next173,link174])).
fof(link175,axiom,p175 => p176,file('selections.ax',link175)).
fof(next175,plain,p176,inference(resolution,[status(thm)],[next174,link175])).
fof(link176,axiom,p176 => p177,file('selections.ax',link176)).
fof(next176,plain,p177,inference(resolution,[status(thm)],[next175,link176])).
fof(link177,axiom,p177 => p178,file('selections.ax',link177)).
fof(next177,plain,p178,inference(resolution,[status(thm)],[next176,link177])).
fof(link178,axiom,p178 => p179,file('selections.ax',link178)).
fof(next178,plain,p179,inference(resolution,[status(thm)],[next177,link178])).
fof(link179,axiom,p179 => p180,file('selections.ax',link179)).
fof(next179,plain,p180,inference(resolution,[status(thm)],[next178,link179])).
fof(link180,axiom,p180 => p181,file('selections.ax',link180)).
fof(next180,plain,p181,inference(resolution,[status(thm)],[next179,link180])).
fof(link181,axiom,p181 => p182,file('selections.ax',link181)).
fof(next181,plain,p182,inference(resolution,[status(thm)],[next180,link181])).
fof(link182,axiom,p182 => p183,file('selections.ax',link182)).
fof(next182,plain,p183,inference(resolution,[status(thm)],[next181,link182])).
fof(link183,axiom,p183 => p184,file('selections.ax',link183)).
fof(next183,plain,p184,inference(resolution,[status(thm)],[next182,link183])).
fof(link184,axiom,p184 => p185,file('selections.ax',link184)).
fof(next184,plain,p185,inference(resolution,[status(thm)],[next183,link184])).
fof(link185,axiom,p185 => p186,file('selections.ax',link185)).
fof(next185,plain,p186,inference(resolution,[status(thm)],[next184,link185])).
fof(link186,axiom,p186 => p187,file('selections.ax',link186)).
fof(next186,plain,p187,inference(resolution,[status(thm)],[next185,link186])).
fof(link187,axiom,p187 => p188,file('selections.ax',link187)).
fof(next187,plain,p188,inference(resolution,[status(thm)],[next186,link187])).
fof(link188,axiom,p188 => p189,file('selections.ax',link188)).
fof(next188,plain,p189,inference(resolution,[status(thm)],[next187,link188])).
fof(link189,axiom,p189 => p190,file('selections.ax',link189)).
fof(next189,plain,p190,inference(resolution,[status(thm)],[next188,link189])).
fof(link190,axiom,p190 => p191,file('selections.ax',link190)).
fof(next190,plain,p191,inference(resolution,[status(thm)],[next189,link190])).
fof(link191,axiom,p191 => p192,file('selections.ax',link191)).
fof(next191,plain,p192,inference(resolution,[status(thm)],[next190,link191])).
fof(link192,axiom,p192 => p193,file('selections.ax',link192)).
fof(next192,plain,p193,inference(resolution,[status(thm)],[next191,link192])).
fof(link193,axiom,p193 => p194,file('selections.ax',link193)).
fof(next193,plain,p194,inference(resolution,[status(thm)],[next192,link193])).
fof(link194,axiom,p194 => p195,file('selections.ax',link194)).
fof(next194,plain,p195,inference(resolution,[status(thm)],[next193,link194])).
fof(link195,axiom,p195 => p196,file('selections.ax',link195)).
fof(next195,plain,p196,inference(resolution,[status(thm)],[next194,link195])).
fof(link196,axiom,p196 => p197,file('selections.ax',link196)).
fof(next196,plain,p197,inference(resolution,[status(thm)],[next195,link196])).
fof(link197,axiom,p197 => p198,file('selections.ax',link197)).
fof(next197,plain,p198,inference(resolution,[status(thm)],[next196,link197])).
fof(link198,axiom,p198 => p199,file('selections.ax',link198)).
fof(next198,plain,p199,inference(resolution,[status(thm)],[next197,link198])).
fof(link199,axiom,p199 => p200,file('selections.ax',link199)).
fof(next199,plain,p200,inference(resolution,[status(thm)],[next198,link199])).
fof(link200,axiom,p200 => p201,file('selections.ax',link200)).
fof(next200,plain,p201,inference(resolution,[status(thm)],[next199,link200])).
fof(link201,axiom,p201 => p202,file('selections.ax',link201)).
fof(next201,plain,p202,inference(resolution,[status(thm)],[next200,link201])).
fof(link202,axiom,p202 => p203,file('selections.ax',link202)).
fof(next202,plain,p203,inference(resolution,[status(thm)],[next201,link202])).
fof(link203,axiom,p203 => p204,file('selections.ax',link203)).
fof(next203,plain,p204,inference(resolution,[status(thm)],[next202,link203])).
fof(link204,axiom,p204 => p205,file('selections.ax',link204)).
fof(next204,plain,p205,inference(resolution,[status(thm)],[next203,link204])).
fof(link205,axiom,p205 => p206,file('selections.ax',link205)).
fof(next205,plain,p206,inference(resolution,[status(thm)],[next204,link205])).
fof(link206,axiom,p206 => p207,file('selections.ax',link206)).
fof(next206,plain,p207,inference(resolution,[status(thm)],[next205,link206])).
fof(link207,axiom,p207 => p208,file('selections.ax',link207)).
fof(next207,plain,p208,inference(resolution,[status(thm)],[next206,link207])).
fof(link208,axiom,p208 => p209,file('selections.ax',link208)).
fof(next208,plain,p209,inference(resolution,[status(thm)],[next207,link208])).
fof(link209,axiom,p209 => p210,file('selections.ax',link209)).
fof(next209,plain,p210,inference(resolution,[status(thm)],[next208,link209])).
fof(link210,axiom,p210 => p211,file('selections.ax',link210)).
fof(next210,plain,p211,inference(resolution,[status(thm)],[next209,link210])).
fof(link211,axiom,p211 => p212,file('selections.ax',link211)).
fof(next211,plain,p212,inference(resolution,[status(thm)],[next210,link211])).
fof(link212,axiom,p212 => p213,file('selections.ax',link212)).
fof(next212,plain,p213,inference(resolution,[status(thm)],[next211,link212])).
fof(link213,axiom,p213 => p214,file('selections.ax',link213)).
fof(next213,plain,p214,inference(resolution,[status(thm)],[next212,link213])).
fof(link214,axiom,p214 => p215,file('selections.ax',link214)).
fof(next214,plain,p215,inference(resolution,[status(thm)],[next213,link214])).
fof(link215,axiom,p215 => p216,file('selections.ax',link215)).
fof(next215,plain,p216,inference(resolution,[status(thm)],[next214,link215])).
fof(link216,axiom,p216 => p217,file('selections.ax',link216)).
fof(next216,plain,p217,inference(resolution,[status(thm)],[next215,link216])).
fof(link217,axiom,p217 => p218,file('selections.ax',link217)).
fof(next217,plain,p218,inference(resolution,[status(thm)],[next216,link217])).
fof(link218,axiom,p218 => p219,file('selections.ax',link218)).
fof(next218,plain,p219,inference(resolution,[status(thm)],[next217,link218])).
fof(link219,axiom,p219 => p220,file('selections.ax',link219)).
fof(next219,plain,p220,inference(resolution,[status(thm)],[next218,link219])).
fof(link220,axiom,p220 => p221,file('selections.ax',link220)).
fof(next220,plain,p221,inference(resolution,[status(thm)],[next219,link220])).
fof(link221,axiom,p221 => p222,file('selections.ax',link221)).
fof(next221,plain,p222,inference(resolution,[status(thm)],[next220,link221])).
fof(link222,axiom,p222 => p223,file('selections.ax',link222)).
fof(next222,plain,p223,inference(resolution,[status(thm)],[next221,link222])).
fof(link223,axiom,p223 => p224,file('selections.ax',link223)).
fof(next223,plain,p224,inference(resolution,[status(thm)],[next222,link223])).
fof(link224,axiom,p224 => p225,file('selections.ax',link224)).
fof(next224,plain,p225,inference(resolution,[status(thm)],[next223,link224])).
fof(link225,axiom,p225 => p226,file('selections.ax',link225)).
fof(next225,plain,p226,inference(resolution,[status(thm)],[next224,link225])).
fof(link226,axiom,p226 => p227,file('selections.ax',link226)).
fof(next226,plain,p227,inference(resolution,[status(thm)],[next225,link226])).
fof(link227,axiom,p227 => p228,file('selections.ax',link227)).
fof(next227,plain,p228,inference(resolution,[status(thm)],[next226,link227])).
fof(link228,axiom,p228 => p229,file('selections.ax',link228)).
fof(next228,plain,p229,inference(resolution,[status(thm)],[next227,link228])).
fof(link229,axiom,p229 => p230,file('selections.ax',link229)).
fof(next229,plain,p230,inference(resolution,[status(thm)],[next228,link229])).
fof(link230,axiom,p230 => p231,file('selections.ax',link230)).
fof(next230,plain,p231,inference(resolution,[status(thm)],[next229,link230])).
fof(link231,axiom,p231 => p232,file('selections.ax',link231)).
fof(next231,plain,p232,inference(resolution,[status(thm)],[next230,link231])).
fof(link232,axiom,p232 => p233,file('selections.ax',link232)).
fof(next232,plain,p233,inference(resolution,[status(thm)],[next231,link232])).
fof(link233,axiom,p233 => p234,file('selections.ax',link233)).
fof(next233,plain,p234,inference(resolution,[status(thm)],[next232,link233])).
fof(link234,axiom,p234 => p235,file('selections.ax',link234)).
fof(next234,plain,p235,inference(resolution,[status(thm)],[next233,link234])).
fof(link235,axiom,p235 => p236,file('selections.ax',link235)).
fof(next235,plain,p236,inference(resolution,[status(thm)],[next234,link235])).
fof(link236,axiom,p236 => p237,file('selections.ax',link236)).
fof(next236,plain,p237,inference(resolution,[status(thm)],[next235,link236])).
fof(link237,axiom,p237 => p238,file('selections.ax',link237)).
fof(next237,plain,p238,inference(resolution,[status(thm)],[next236,link237])).
fof(link238,axiom,p238 => p239,file('selections.ax',link238)).
fof(next238,plain,p239,inference(resolution,[status(thm)],[next237,link238])).
fof(link239,axiom,p239 => p240,file('selections.ax',link239)).
fof(next239,plain,p240,inference(resolution,[status(thm)],[next238,link239])).
fof(link240,axiom,p240 => p241,file('selections.ax',link240)).
fof(next240,plain,p241,inference(resolution,[status(thm)],[next239,link240])).
fof(link241,axiom,p241 => p242,file('selections.ax',link241)).
fof(next241,plain,p242,inference(resolution,[status(thm)],[next240,link241])).
fof(link242,axiom,p242 => p243,file('selections.ax',link242)).
fof(next242,plain,p243,inference(resolution,[status(thm)],[next241,link242])).
fof(link243,axiom,p243 => p244,file('selections.ax',link243)).
fof(next243,plain,p244,inference(resolution,[status(thm)],[next242,link243])).
fof(link244,axiom,p244 => p245,file('selections.ax',link244)).
fof(next244,plain,p245,inference(resolution,[status(thm)],[next243,link244])).
fof(link245,axiom,p245 => p246,file('selections.ax',link245)).
fof(next245,plain,p246,inference(resolution,[status(thm)],[next244,link245])).
fof(link246,axiom,p246 => p247,file('selections.ax',link246)).
fof(next246,plain,p247,inference(resolution,[status(thm)],[next245,link246])).
fof(link247,axiom,p247 => p248,file('selections.ax',link247)).
fof(next247,plain,p248,inference(resolution,[status(thm)],[next246,link247])).
fof(link248,axiom,p248 => p249,file('selections.ax',link248)).
fof(next248,plain,p249,inference(resolution,[status(thm)],[next247,link248])).
fof(link249,axiom,p249 => p250,file('selections.ax',link249)).
fof(next249,plain,p250,inference(resolution,[status(thm)],[next248,link249])).
fof(link250,axiom,p250 => p251,file('selections.ax',link250)).
fof(next250,plain,p251,inference(resolution,[status(thm)],[next249,link250])).
fof(link251,axiom,p251 => p252,file('selections.ax',link251)).
fof(next251,plain,p252,inference(resolution,[status(thm)],[next250,link251])).
fof(link252,axiom,p252 => p253,file('selections.ax',link252)).
fof(next252,plain,p253,inference(resolution,[status(thm)],[next251,link252])).
fof(link253,axiom,p253 => p254,file('selections.ax',link253)).
fof(next253,plain,p254,inference(resolution,[status(thm)],[next252,link253])).
fof(link254,axiom,p254 => p255,file('selections.ax',link254)).
fof(next254,plain,p255,inference(resolution,[status(thm)],[next253,link254])).
fof(link255,axiom,p255 => p256,file('selections.ax',link255)).
fof(next255,plain,p256,inference(resolution,[status(thm)],[next254,link255])).
fof(link256,axiom,p256 => p257,file('selections.ax',link256)).
fof(next256,plain,p257,inference(resolution,[status(thm)],[next255,link256])).
fof(link257,axiom,p257 => p258,file('selections.ax',link257)).
fof(next257,plain,p258,inference(resolution,[status(thm)],[next256,link257])).
fof(link258,axiom,p258 => p259,file('selections.ax',link258)).
fof(next258,plain,p259,inference(resolution,[status(thm)],[next257,link258])).
fof(link259,axiom,p259 => p260,file('selections.ax',link259)).
fof(next259,plain,p260,inference(resolution,[status(thm)],[next258,link259])).
fof(link260,axiom,p260 => p261,file('selections.ax',link260)).
fof(next260,plain,p261,inference(resolution,[status(thm)],[next259,link260])).
fof(link261,axiom,p261 => p262,file('selections.ax',link261)).
fof(next261,plain,p262,inference(resolution,[status(thm)],[next260,link261])).
fof(link262,axiom,p262 => p263,file('selections.ax',link262)).
fof(next262,plain,p263,inference(resolution,[status(thm)],[next261,link262])).
fof(link263,axiom,p263 => p264,file('selections.ax',link263)).
fof(next263,plain,p264,inference(resolution,[status(thm)],[next262,link263])).
fof(link264,axiom,p264 => p265,file('selections.ax',link264)).
fof(next264,plain,p265,inference(resolution,[status(thm)],[next263,link264])).
fof(link265,axiom,p265 => p266,file('selections.ax',link265)).
fof(next265,plain,p266,inference(resolution,[status(thm)],[next264,link265])).
fof(link266,axiom,p266 => p267,file('selections.ax',link266)).
fof(next266,plain,p267,inference(resolution,[status(thm)],[next265,link266])).
fof(link267,axiom,p267 => p268,file('selections.ax',link267)).
fof(next267,plain,p268,inference(resolution,[status(thm)],[next266,link267])).
fof(link268,axiom,p268 => p269,file('selections.ax',link268)).
fof(next268,plain,p269,inference(resolution,[status(thm)],[next267,link268])).
fof(link269,axiom,p269 => p270,file('selections.ax',link269)).
fof(next269,plain,p270,inference(resolution,[status(thm)],[next268,link269])).
fof(link270,axiom,p270 => p271,file('selections.ax',link270)).
fof(next270,plain,p271,inference(resolution,[status(thm)],[next269,link270])).
fof(link271,axiom,p271 => p272,file('selections.ax',link271)).
fof(next271,plain,p272,inference(resolution,[status(thm)],[next270,link271])).
fof(link272,axiom,p272 => p273,file('selections.ax',link272)).
fof(next272,plain,p273,inference(resolution,[status(thm)],[next271,link272])).
fof(link273,axiom,p273 => p274,file('selections.ax',link273)).
fof(next273,plain,p274,inference(resolution,[status(thm)],[next272,link273])).
fof(link274,axiom,p274 => p275,file('selections.ax',link274)).
fof(next274,plain,p275,inference(resolution,[status(thm)],[next273,link274])).
fof(link275,axiom,p275 => p276,file('selections.ax',link275)).
fof(next275,plain,p276,inference(resolution,[status(thm)],[next274,link275])).
fof(link276,axiom,p276 => p277,file('selections.ax',link276)).
fof(next276,plain,p277,inference(resolution,[status(thm)],[next275,link276])).
fof(link277,axiom,p277 => p278,file('selections.ax',link277)).
fof(next277,plain,p278,inference(resolution,[status(thm)],[next276,link277])).
fof(link278,axiom,p278 => p279,file('selections.ax',link278)).
fof(next278,plain,p279,inference(resolution,[status(thm)],[next277,link278])).
fof(link279,axiom,p279 => p280,file('selections.ax',link279)).
fof(next279,plain,p280,inference(resolution,[status(thm)],[next278,link279])).
fof(link280,axiom,p280 => p281,file('selections.ax',link280)).
fof(next280,plain,p281,inference(resolution,[status(thm)],[next279,link280])).
fof(link281,axiom,p281 => p282,file('selections.ax',link281)).
fof(next281,plain,p282,inference(resolution,[status(thm)],[next280,link281])).
fof(link282,axiom,p282 => p283,file('selections.ax',link282)).
fof(next282,plain,p283,inference(resolution,[status(thm)],[next281,link282])).
fof(link283,axiom,p283 => p284,file('selections.ax',link283)).
fof(next283,plain,p284,inference(resolution,[status(thm)],[next282,link283])).
fof(link284,axiom,p284 => p285,file('selections.ax',link284)).
fof(next284,plain,p285,inference(resolution,[status(thm)],[next283,link284])).
fof(link285,axiom,p285 => p286,file('selections.ax',link285)).
fof(next285,plain,p286,inference(resolution,[status(thm)],[next284,link285])).
fof(link286,axiom,p286 => p287,file('selections.ax',link286)).
fof(next286,plain,p287,inference(resolution,[status(thm)],[next285,link286])).
fof(link287,axiom,p287 => p288,file('selections.ax',link287)).
fof(next287,plain,p288,inference(resolution,[status(thm)],[next286,link287])).
fof(link288,axiom,p288 => p289,file('selections.ax',link288)).
fof(next288,plain,p289,inference(resolution,[status(thm)],[next287,link288])).
fof(link289,axiom,p289 => p290,file('selections.ax',link289)).
fof(next289,plain,p290,inference(resolution,[status(thm)],[next288,link289])).
fof(link290,axiom,p290 => p291,file('selections.ax',link290)).
fof(next290,plain,p291,inference(resolution,[status(thm)],[next289,link290])).
fof(link291,axiom,p291 => p292,file('selections.ax',link291)).
fof(next291,plain,p292,inference(resolution,[status(thm)],[next290,link291])).
fof(link292,axiom,p292 => p293,file('selections.ax',link292)).
fof(next292,plain,p293,inference(resolution,[status(thm)],[next291,link292])).
fof(link293,axiom,p293 => p294,file('selections.ax',link293)).
fof(next293,plain,p294,inference(resolution,[status(thm)],[next292,link293])).
fof(link294,axiom,p294 => p295,file('selections.ax',link294)).
fof(next294,plain,p295,inference(resolution,[status(thm)],[next293,link294])).
fof(link295,axiom,p295 => p296,file('selections.ax',link295)).
fof(next295,plain,p296,inference(resolution,[status(thm)],[next294,link295])).
fof(link296,axiom,p296 => p297,file('selections.ax',link296)).
fof(next296,plain,p297,inference(resolution,[status(thm)],[next295,link296])).
fof(link297,axiom,p297 => p298,file('selections.ax',link297)).
fof(next297,plain,p298,inference(resolution,[status(thm)],[next296,link297])).
fof(link298,axiom,p298 => p299,file('selections.ax',link298)).
fof(next298,plain,p299,inference(resolution,[status(thm)],[next297,link298])).
fof(link299,axiom,p299 => p300,file('selections.ax',link299)).
fof(next299,plain,p300,inference(resolution,[status(thm)],[next298,link299])).
fof(stop,axiom,~p300,file('Problems/selections.p',stop)).
fof(bot,plain,$false,inference(resolution,[status(thm)],[next299,stop])).
