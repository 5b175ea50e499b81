fof(start,axiom,p0,file('Problems/names.p',start)).
fof(link0,axiom,p0 => p1,file('Problems/names.p',link0)).
fof(into0,plain,p0 => n0,introduced(definition)).
fof(out0,plain,n0 => p0,introduced(definition)).
fof(named0,plain,n0,inference(resolution,[status(thm)],[start,into0])).
fof(next0,plain,p1,inference(resolution,[status(thm)],[named0,out0,link0])).
fof(link1,axiom,p1 => p2,file('Problems/names.p',link1)).
fof(into1,plain,p1 => n1,introduced(definition)).
fof(out1,plain,n1 => p1,introduced(definition)).
fof(named1,plain,n1,inference(resolution,[status(thm)],[next0,into1])).
fof(next1,plain,p2,inference(resolution,[status(thm)],[named1,out1,link1])).
fof(link2,axiom,p2 => p3,file('Problems/names.p',link2)).
fof(into2,plain,p2 => n2,introduced(definition)).
fof(out2,plain,n2 => p2,introduced(definition)).
fof(named2,plain,n2,inference(resolution,[status(thm)],[next1,into2])).
fof(next2,plain,p3,inference(resolution,[status(thm)],[named2,out2,link2])).
fof(link3,axiom,p3 => p4,file('Problems/names.p',link3)).
fof(into3,plain,p3 => n3,introduced(definition)).
fof(out3,plain,n3 => p3,introduced(definition)).
fof(named3,plain,n3,inference(resolution,[status(thm)],[next2,into3])).
fof(next3,plain,p4,inference(resolution,[status(thm)],[named3,out3,link3])).
fof(link4,axiom,p4 => p5,file('Problems/names.p',link4)).
fof(into4,plain,p4 => n4,introduced(definition)).
fof(out4,plain,n4 => p4,introduced(definition)).
fof(named4,plain,n4,inference(resolution,[status(thm)],[next3,into4])).
fof(next4,plain,p5,inference(resolution,[status(thm)],[named4,out4,link4])).
fof(link5,axiom,p5 => p6,file('Problems/names.p',link5)).
fof(into5,plain,p5 => n5,introduced(definition)).
fof(out5,plain,n5 => p5,introduced(definition)).
fof(named5,plain,n5,inference(resolution,[status(thm)],[next4,into5])).
fof(next5,plain,p6,inference(resolution,[status(thm)],[named5,out5,link5])).
fof(link6,axiom,p6 => p7,file('Problems/names.p',link6)).
fof(into6,plain,p6 => n6,introduced(definition)).
fof(out6,plain,n6 => p6,introduced(definition)).
fof(named6,plain,n6,inference(resolution,[status(thm)],[next5,into6])).
fof(next6,plain,p7,inference(resolution,[status(thm)],[named6,out6,link6])).
fof(link7,axiom,p7 => p8,file('Problems/names.p',link7)).
fof(into7,plain,p7 => n7,introduced(definition)).
fof(out7,plain,n7 => p7,introduced(definition)).
fof(named7,plain,n7,inference(resolution,[status(thm)],[next6,into7])).
fof(next7,plain,p8,inference(resolution,[status(thm)],[named7,out7,link7])).
fof(link8,axiom,p8 => p9,file('Problems/names.p',link8)).
fof(into8,plain,p8 => n8,introduced(definition)).
fof(out8,plain,n8 => p8,introduced(definition)).
fof(named8,plain,n8,inference(resolution,[status(thm)],[next7,into8])).
fof(next8,plain,p9,inference(resolution,[status(thm)],[named8,out8,link8])).
fof(link9,axiom,p9 => p10,file('Problems/names.p',link9)).
fof(into9,plain,p9 => n9,introduced(definition)).
fof(out9,plain,n9 => p9,introduced(definition)).
fof(named9,plain,n9,inference(resolution,[status(thm)],[next8,into9])).
fof(next9,plain,p10,inference(resolution,[status(thm)],[named9,out9,link9])).
fof(link10,axiom,p10 => p11,file('Problems/names.p',link10)).
fof(into10,plain,p10 => n10,introduced(definition)).
fof(out10,plain,n10 => p10,introduced(definition)).
fof(named10,plain,n10,inference(resolution,[status(thm)],[next9,into10])).
fof(next10,plain,p11,inference(resolution,[status(thm)],[named10,out10,link10])).
fof(link11,axiom,p11 => p12,file('Problems/names.p',link11)).
fof(into11,plain,p11 => n11,introduced(definition)).
fof(out11,plain,n11 => p11,introduced(definition)).
fof(named11,plain,n11,inference(resolution,[status(thm)],[next10,into11])).
fof(next11,plain,p12,inference(resolution,[status(thm)],[named11,out11,link11])).
fof(link12,axiom,p12 => p13,file('Problems/names.p',link12)).
fof(into12,plain,p12 => n12,introduced(definition)).
fof(out12,plain,n12 => p12,introduced(definition)).
fof(named12,plain,n12,inference(resolution,[status(thm)],[next11,into12])).
fof(next12,plain,p13,inference(resolution,[status(thm)],[named12,out12,link12])).
fof(link13,axiom,p13 => p14,file('Problems/names.p',link13)).
fof(into13,plain,p13 => n13,introduced(definition)).
fof(out13,plain,n13 => p13,introduced(definition)).
fof(named13,plain,n13,inference(resolution,[status(thm)],[next12,into13])).
fof(next13,plain,p14,inference(resolution,[status(thm)],[named13,out13,link13])).
fof(link14,axiom,p14 => p15,file('Problems/names.p',link14)).
fof(into14,plain,p14 => n14,introduced(definition)).
fof(out14,plain,n14 => p14,introduced(definition)).
fof(named14,plain,n14,inference(resolution,[status(thm)],[next13,into14])).
fof(next14,plain,p15,inference(resolution,[status(thm)],[named14,out14,link14])).
fof(link15,axiom,p15 => p16,file('Problems/names.p',link15)).
fof(into15,plain,p15 => n15,introduced(definition)).
fof(out15,plain,n15 => p15,introduced(definition)).
fof(named15,plain,n15,inference(resolution,[status(thm)],[next14,into15])).
fof(next15,plain,p16,inference(resolution,[status(thm)],[named15,out15,link15])).
fof(link16,axiom,p16 => p17,file('Problems/names.p',link16)).
fof(into16,plain,p16 => n16,introduced(definition)).
fof(out16,plain,n16 => p16,introduced(definition)).
fof(named16,plain,n16,inference(resolution,[status(thm)],[next15,into16])).
fof(next16,plain,p17,inference(resolution,[status(thm)],[named16,out16,link16])).
fof(link17,axiom,p17 => p18,file('Problems/names.p',link17)).
fof(into17,plain,p17 => n17,introduced(definition)).
fof(out17,plain,n17 => p17,introduced(definition)).
fof(named17,plain,n17,inference(resolution,[status(thm)],[next16,into17])).
fof(next17,plain,p18,inference(resolution,[status(thm)],[named17,out17,link17])).
fof(link18,axiom,p18 => p19,file('Problems/names.p',link18)).
fof(into18,plain,p18 => n18,introduced(definition)).
fof(out18,plain,n18 => p18,introduced(definition)).
fof(named18,plain,n18,inference(resolution,[status(thm)],[next17,into18])).
fof(next18,plain,p19,inference(resolution,[status(thm)],[named18,out18,link18])).
fof(link19,axiom,p19 => p20,file('Problems/names.p',link19)).
fof(into19,plain,p19 => n19,introduced(definition)).
fof(out19,plain,n19 => p19,introduced(definition)).
fof(named19,plain,n19,inference(resolution,[status(thm)],[next18,into19])).
fof(next19,plain,p20,inference(resolution,[status(thm)],[named19,out19,link19])).
fof(link20,axiom,p20 => p21,file('Problems/names.p',link20)).
fof(into20,plain,p20 => n20,introduced(definition)).
fof(out20,plain,n20 => p20,introduced(definition)).
fof(named20,plain,n20,inference(resolution,[status(thm)],[next19,into20])).
fof(next20,plain,p21,inference(resolution,[status(thm)],[named20,out20,link20])).
fof(link21,axiom,p21 => p22,file('Problems/names.p',link21)).
fof(into21,plain,p21 => n21,introduced(definition)).
fof(out21,plain,n21 => p21,introduced(definition)).
fof(named21,plain,n21,inference(resolution,[status(thm)],[next20,into21])).
fof(next21,plain,p22,inference(resolution,[status(thm)],[named21,out21,link21])).
fof(link22,axiom,p22 => p23,file('Problems/names.p',link22)).
fof(into22,plain,p22 => n22,introduced(definition)).
fof(out22,plain,n22 => p22,introduced(definition)).
fof(named22,plain,n22,inference(resolution,[status(thm)],[next21,into22])).
fof(next22,plain,p23,inference(resolution,[status(thm)],[named22,out22,link22])).
fof(link23,axiom,p23 => p24,file('Problems/names.p',link23)).
fof(into23,plain,p23 => n23,introduced(definition)).
fof(out23,plain,n23 => p23,introduced(definition)).
fof(named23,plain,n23,inference(resolution,[status(thm)],[next22,into23])).
fof(next23,plain,p24,inference(resolution,[status(thm)],[named23,out23,link23])).
fof(link24,axiom,p24 => p25,file('Problems/names.p',link24)).
fof(into24,plain,p24 => n24,introduced(definition)).
fof(out24,plain,n24 => p24,introduced(definition)).
fof(named24,plain,n24,inference(resolution,[status(thm)],[next23,into24])).
fof(next24,plain,p25,inference(resolution,[status(thm)],[named24,out24,link24])).
fof(link25,axiom,p25 => p26,file('Problems/names.p',link25)).
fof(into25,plain,p25 => n25,introduced(definition)).
fof(out25,plain,n25 => p25,introduced(definition)).
fof(named25,plain,n25,inference(resolution,[status(thm)],[next24,into25])).
fof(next25,plain,p26,inference(resolution,[status(thm)],[named25,out25,link25])).
fof(link26,axiom,p26 => p27,file('Problems/names.p',link26)).
fof(into26,plain,p26 => n26,introduced(definition)).
fof(out26,plain,n26 => p26,introduced(definition)).
fof(named26,plain,n26,inference(resolution,[status(thm)],[next25,into26])).
fof(next26,plain,p27,inference(resolution,[status(thm)],[named26,out26,link26])).
fof(link27,axiom,p27 => p28,file('Problems/names.p',link27)).
fof(into27,plain,p27 => n27,introduced(definition)).
fof(out27,plain,n27 => p27,introduced(definition)).
fof(named27,plain,n27,inference(resolution,[status(thm)],[next26,into27])).
fof(next27,plain,p28,inference(resolution,[status(thm)],[named27,out27,link27])).
fof(link28,axiom,p28 => p29,file('Problems/names.p',link28)).
fof(into28,plain,p28 => n28,introduced(definition)).
fof(out28,plain,n28 => p28,introduced(definition)).
fof(named28,plain,n28,inference(resolution,[status(thm)],[next27,into28])).
fof(next28,plain,p29,inference(resolution,[status(thm)],[named28,out28,link28])).
fof(link29,axiom,p29 => p30,file('Problems/names.p',link29)).
fof(into29,plain,p29 => n29,introduced(definition)).
fof(out29,plain,n29 => p29,introduced(definition)).
fof(named29,plain,n29,inference(resolution,[status(thm)],[next28,into29])).
fof(next29,plain,p30,inference(resolution,[status(thm)],[named29,out29,link29])).
fof(link30,axiom,p30 => p31,file('Problems/names.p',link30)).
fof(into30,plain,p30 => n30,introduced(definition)).
fof(out30,plain,n30 => p30,introduced(definition)).
fof(named30,plain,n30,inference(resolution,[status(thm)],[next29,into30])).
fof(next30,plain,p31,inference(resolution,[status(thm)],[named30,out30,link30])).
fof(link31,axiom,p31 => p32,file('Problems/names.p',link31)).
fof(into31,plain,p31 => n31,introduced(definition)).
fof(out31,plain,n31 => p31,introduced(definition)).
fof(named31,plain,n31,inference(resolution,[status(thm)],[next30,into31])).
fof(next31,plain,p32,inference(resolution,[status(thm)],[named31,out31,link31])).
fof(link32,axiom,p32 => p33,file('Problems/names.p',link32)).
fof(into32,plain,p32 => n32,introduced(definition)).
fof(out32,plain,n32 => p32,introduced(definition)).
fof(named32,plain,n32,inference(resolution,[status(thm)],[next31,into32])).
fof(next32,plain,p33,inference(resolution,[status(thm)],[named32,out32,link32])).
fof(link33,axiom,p33 => p34,file('Problems/names.p',link33)).
fof(into33,plain,p33 => n33,introduced(definition)).
fof(out33,plain,n33 => p33,introduced(definition)).
fof(named33,plain,n33,inference(resolution,[status(thm)],[next32,into33])).
fof(next33,plain,p34,inference(resolution,[status(thm)],[named33,out33,link33])).
fof(link34,axiom,p34 => p35,file('Problems/names.p',link34)).
fof(into34,plain,p34 => n34,introduced(definition)).
fof(out34,plain,n34 => p34,introduced(definition)).
fof(named34,plain,n34,inference(resolution,[status(thm)],[next33,into34])).
fof(next34,plain,p35,inference(resolution,[status(thm)],[named34,out34,link34])).
fof(link35,axiom,p35 => p36,file('Problems/names.p',link35)).
fof(into35,plain,p35 => n35,introduced(definition)).
fof(out35,plain,n35 => p35,introduced(definition)).
fof(named35,plain,n35,inference(resolution,[status(thm)],[next34,into35])).
fof(next35,plain,p36,inference(resolution,[status(thm)],[named35,out35,link35])).
fof(link36,axiom,p36 => p37,file('Problems/names.p',link36)).
fof(into36,plain,p36 => n36,introduced(definition)).
fof(out36,plain,n36 => p36,introduced(definition)).
fof(named36,plain,n36,inference(resolution,[status(thm)],[next35,into36])).
fof(next36,plain,p37,inference(resolution,[status(thm)],[named36,out36,link36])).
fof(link37,axiom,p37 => p38,file('Problems/names.p',link37)).
fof(into37,plain,p37 => n37,introduced(definition)).
fof(out37,plain,n37 => p37,introduced(definition)).
fof(named37,plain,n37,inference(resolution,[status(thm)],[next36,into37])).
fof(next37,plain,p38,inference(resolution,[status(thm)],[named37,out37,link37])).
fof(link38,axiom,p38 => p39,file('Problems/names.p',link38)).
fof(into38,plain,p38 => n38,introduced(definition)).
fof(out38,plain,n38 => p38,introduced(definition)).
fof(named38,plain,n38,inference(resolution,[status(thm)],[next37,into38])).
fof(next38,plain,p39,inference(resolution,[status(thm)],[named38,out38,link38])).
fof(link39,axiom,p39 => p40,file('Problems/names.p',link39)).
fof(into39,plain,p39 => n39,introduced(definition)).
fof(out39,plain,n39 => p39,introduced(definition)).
fof(named39,plain,n39,inference(resolution,[status(thm)],[next38,into39])).
fof(next39,plain,p40,inference(resolution,[status(thm)],[named39,out39,link39])).
fof(link40,axiom,p40 => p41,file('Problems/names.p',link40)).
fof(into40,plain,p40 => n40,introduced(definition)).
fof(out40,plain,n40 => p40,introduced(definition)).
fof(named40,plain,n40,inference(resolution,[status(thm)],[next39,into40])).
fof(next40,plain,p41,inference(resolution,[status(thm)],[named40,out40,link40])).
fof(link41,axiom,p41 => p42,file('Problems/names.p',link41)).
fof(into41,plain,p41 => n41,introduced(definition)).
fof(out41,plain,n41 => p41,introduced(definition)).
fof(named41,plain,n41,inference(resolution,[status(thm)],[next40,into41])).
fof(next41,plain,p42,inference(resolution,[status(thm)],[named41,out41,link41])).
fof(link42,axiom,p42 => p43,file('Problems/names.p',link42)).
fof(into42,plain,p42 => n42,introduced(definition)).
fof(out42,plain,n42 => p42,introduced(definition)).
fof(named42,plain,n42,inference(resolution,[status(thm)],[next41,into42])).
fof(next42,plain,p43,inference(resolution,[status(thm)],[named42,out42,link42])).
fof(link43,axiom,p43 => p44,file('Problems/names.p',link43)).
fof(into43,plain,p43 => n43,introduced(definition)).
fof(out43,plain,n43 => p43,introduced(definition)).
fof(named43,plain,n43,inference(resolution,[status(thm)],[next42,into43])).
fof(next43,plain,p44,inference(resolution,[status(thm)],[named43,out43,link43])).
fof(link44,axiom,p44 => p45,file('Problems/names.p',link44)).
fof(into44,plain,p44 => n44,introduced(definition)).
fof(out44,plain,n44 => p44,introduced(definition)).
fof(named44,plain,n44,inference(resolution,[status(thm)],[next43,into44])).
fof(next44,plain,p45,inference(resolution,[status(thm)],[named44,out44,link44])).
fof(link45,axiom,p45 => p46,file('Problems/names.p',link45)).
fof(into45,plain,p45 => n45,introduced(definition)).
fof(out45,plain,n45 => p45,introduced(definition)).
fof(named45,plain,n45,inference(resolution,[status(thm)],[next44,into45])).
fof(next45,plain,p46,inference(resolution,[status(thm)],[named45,out45,link45])).
fof(link46,axiom,p46 => p47,file('Problems/names.p',link46)).
fof(into46,plain,p46 => n46,introduced(definition)).
fof(out46,plain,n46 => p46,introduced(definition)).
fof(named46,plain,n46,inference(resolution,[status(thm)],[next45,into46])).
fof(next46,plain,p47,inference(resolution,[status(thm)],[named46,out46,link46])).
fof(link47,axiom,p47 => p48,file('Problems/names.p',link47)).
fof(into47,plain,p47 => n47,introduced(definition)).
fof(out47,plain,n47 => p47,introduced(definition)).
fof(named47,plain,n47,inference(resolution,[status(thm)],[next46,into47])).
fof(next47,plain,p48,inference(resolution,[status(thm)],[named47,out47,link47])).
fof(link48,axiom,p48 => p49,file('Problems/names.p',link48)).
fof(into48,plain,p48 => n48,introduced(definition)).
fof(out48,plain,n48 => p48,introduced(definition)).
fof(named48,plain,n48,inference(resolution,[status(thm)],[next47,into48])).
fof(next48,plain,p49,inference(resolution,[status(thm)],[named48,out48,link48])).
fof(link49,axiom,p49 => p50,file('Problems/names.p',link49)).
fof(into49,plain,p49 => n49,introduced(definition)).
fof(out49,plain,n49 => p49,introduced(definition)).
fof(named49,plain,n49,inference(resolution,[status(thm)],[next48,into49])).
fof(next49,plain,p50,inference(resolution,[status(thm)],[named49,out49,link49])).
fof(link50,axiom,p50 => p51,file('Problems/names.p',link50)).
fof(into50,plain,p50 => n50,introduced(definition)).
fof(out50,plain,n50 => p50,introduced(definition)).
fof(named50,plain,n50,inference(resolution,[status(thm)],[next49,into50])).
fof(next50,plain,p51,inference(resolution,[status(thm)],[named50,out50,link50])).
fof(link51,axiom,p51 => p52,file('Problems/names.p',link51)).
fof(into51,plain,p51 => n51,introduced(definition)).
fof(out51,plain,n51 => p51,introduced(definition)).
fof(named51,plain,n51,inference(resolution,[status(thm)],[next50,into51])).
fof(next51,plain,p52,inference(resolution,[status(thm)],[named51,out51,link51])).
fof(link52,axiom,p52 => p53,file('Problems/names.p',link52)).
fof(into52,plain,p52 => n52,introduced(definition)).
fof(out52,plain,n52 => p52,introduced(definition)).
fof(named52,plain,n52,inference(resolution,[status(thm)],[next51,into52])).
fof(next52,plain,p53,inference(resolution,[status(thm)],[named52,out52,link52])).
fof(link53,axiom,p53 => p54,file('Problems/names.p',link53)).
fof(into53,plain,p53 => n53,introduced(definition)).
fof(out53,plain,n53 => p53,introduced(definition)).
fof(named53,plain,n53,inference(resolution,[status(thm)],[next52,into53])).
fof(next53,plain,p54,inference(resolution,[status(thm)],[named53,out53,link53])).
fof(link54,axiom,p54 => p55,file('Problems/names.p',link54)).
fof(into54,plain,p54 => n54,introduced(definition)).
fof(out54,plain,n54 => p54,introduced(definition)).
fof(named54,plain,n54,inference(resolution,[status(thm)],[next53,into54])).
fof(next54,plain,p55,inference(resolution,[status(thm)],[named54,out54,link54])).
fof(link55,axiom,p55 => p56,file('Problems/names.p',link55)).
fof(into55,plain,p55 => n55,introduced(definition)).
fof(out55,plain,n55 => p55,introduced(definition)).
fof(named55,plain,n55,inference(resolution,[status(thm)],[next54,into55])).
fof(next55,plain,p56,inference(resolution,[status(thm)],[named55,out55,link55])).
fof(link56,axiom,p56 => p57,file('Problems/names.p',link56)).
fof(into56,plain,p56 => n56,introduced(definition)).
fof(out56,plain,n56 => p56,introduced(definition)).
fof(named56,plain,n56,inference(resolution,[status(thm)],[next55,into56])).
fof(next56,plain,p57,inference(resolution,[status(thm)],[named56,out56,link56])).
fof(link57,axiom,p57 => p58,file('Problems/names.p',link57)).
fof(into57,plain,p57 => n57,introduced(definition)).
fof(out57,plain,n57 => p57,introduced(definition)).
fof(named57,plain,n57,inference(resolution,[status(thm)],[next56,into57])).
fof(next57,plain,p58,inference(resolution,[status(thm)],[named57,out57,link57])).
fof(link58,axiom,p58 => p59,file('Problems/names.p',link58)).
fof(into58,plain,p58 => n58,introduced(definition)).
fof(out58,plain,n58 => p58,introduced(definition)).
fof(named58,plain,n58,inference(resolution,[status(thm)],[next57,into58])).
fof(next58,plain,p59,inference(resolution,[status(thm)],[named58,out58,link58])).
fof(link59,axiom,p59 => p60,file('Problems/names.p',link59)).
fof(into59,plain,p59 => n59,introduced(definition)).
fof(out59,plain,n59 => p59,introduced(definition)).
fof(named59,plain,n59,inference(resolution,[status(thm)],[next58,into59])).
fof(next59,plain,p60,inference(resolution,[status(thm)],[named59,out59,link59])).
fof(link60,axiom,p60 => p61,file('Problems/names.p',link60)).
fof(into60,plain,p60 => n60,introduced(definition)).
fof(out60,plain,n60 => p60,introduced(definition)).
fof(named60,plain,n60,inference(resolution,[status(thm)],[next59,into60])).
fof(next60,plain,p61,inference(resolution,[status(thm)],[named60,out60,link60])).
fof(link61,axiom,p61 => p62,file('Problems/names.p',link61)).
fof(into61,plain,p61 => n61,introduced(definition)).
fof(out61,plain,n61 => p61,introduced(definition)).
fof(named61,plain,n61,inference(resolution,[status(thm)],[next60,into61])).
fof(next61,plain,p62,inference(resolution,[status(thm)],[named61,out61,link61])).
fof(link62,axiom,p62 => p63,file('Problems/names.p',link62)).
fof(into62,plain,p62 => n62,introduced(definition)).
fof(out62,plain,n62 => p62,introduced(definition)).
fof(named62,plain,n62,inference(resolution,[status(thm)],[next61,into62])).
fof(next62,plain,p63,inference(resolution,[status(thm)],[named62,out62,link62])).
fof(link63,axiom,p63 => p64,file('Problems/names.p',link63)).
fof(into63,plain,p63 => n63,introduced(definition)).
fof(out63,plain,n63 => p63,introduced(definition)).
fof(named63,plain,n63,inference(resolution,[status(thm)],[next62,into63])).
fof(next63,plain,p64,inference(resolution,[status(thm)],[named63,out63,link63])).
fof(link64,axiom,p64 => p65,file('Problems/names.p',link64)).
fof(into64,plain,p64 => n64,introduced(definition)).
fof(out64,plain,n64 => p64,introduced(definition)).
fof(named64,plain,n64,inference(resolution,[status(thm)],[next63,into64])).
fof(next64,plain,p65,inference(resolution,[status(thm)],[named64,out64,link64])).
fof(link65,axiom,p65 => p66,file('Problems/names.p',link65)).
fof(into65,plain,p65 => n65,introduced(definition)).
fof(out65,plain,n65 => p65,introduced(definition)).
fof(named65,plain,n65,inference(resolution,[status(thm)],[next64,into65])).
fof(next65,plain,p66,inference(resolution,[status(thm)],[named65,out65,link65])).
fof(link66,axiom,p66 => p67,file('Problems/names.p',link66)).
fof(into66,plain,p66 => n66,introduced(definition)).
fof(out66,plain,n66 => p66,introduced(definition)).
fof(named66,plain,n66,inference(resolution,[status(thm)],[next65,into66])).
fof(next66,plain,p67,inference(resolution,[status(thm)],[named66,out66,link66])).
fof(link67,axiom,p67 => p68,file('Problems/names.p',link67)).
fof(into67,plain,p67 => n67,introduced(definition)).
fof(out67,plain,n67 => p67,introduced(definition)).
fof(named67,plain,n67,inference(resolution,[status(thm)],[next66,into67])).
fof(next67,plain,p68,inference(resolution,[status(thm)],[named67,out67,link67])).
fof(link68,axiom,p68 => p69,file('Problems/names.p',link68)).
fof(into68,plain,p68 => n68,introduced(definition)).
fof(out68,plain,n68 => p68,introduced(definition)).
fof(named68,plain,n68,inference(resolution,[status(thm)],[next67,into68])).
fof(next68,plain,p69,inference(resolution,[status(thm)],[named68,out68,link68])).
fof(link69,axiom,p69 => p70,file('Problems/names.p',link69)).
fof(into69,plain,p69 => n69,introduced(definition)).
fof(out69,plain,n69 => p69,introduced(definition)).
fof(named69,plain,n69,inference(resolution,[status(thm)],[next68,into69])).
fof(next69,plain,p70,inference(resolution,[status(thm)],[named69,out69,link69])).
fof(link70,axiom,p70 => p71,file('Problems/names.p',link70)).
fof(into70,plain,p70 => n70,introduced(definition)).
fof(out70,plain,n70 => p70,introduced(definition)).
fof(named70,plain,n70,inference(resolution,[status(thm)],[next69,into70])).
fof(next70,plain,p71,inference(resolution,[status(thm)],[named70,out70,link70])).
fof(link71,axiom,p71 => p72,file('Problems/names.p',link71)).
fof(into71,plain,p71 => n71,introduced(definition)).
fof(out71,plain,n71 => p71,introduced(definition)).
fof(named71,plain,n71,inference(resolution,[status(thm)],[next70,into71])).
fof(next71,plain,p72,inference(resolution,[status(thm)],[named71,out71,link71])).
fof(link72,axiom,p72 => p73,file('Problems/names.p',link72)).
fof(into72,plain,p72 => n72,introduced(definition)).
fof(out72,plain,n72 => p72,introduced(definition)).
fof(named72,plain,n72,inference(resolution,[status(thm)],[next71,into72])).
fof(next72,plain,p73,inference(resolution,[status(thm)],[named72,out72,link72])).
fof(link73,axiom,p73 => p74,file('Problems/names.p',link73)).
fof(into73,plain,p73 => n73,introduced(definition)).
fof(out73,plain,n73 => p73,introduced(definition)).
fof(named73,plain,n73,inference(resolution,[status(thm)],[next72,into73])).
fof(next73,plain,p74,inference(resolution,[status(thm)],[named73,out73,link73])).
fof(link74,axiom,p74 => p75,file('Problems/names.p',link74)).
fof(into74,plain,p74 => n74,introduced(definition)).
fof(out74,plain,n74 => p74,introduced(definition)).
fof(named74,plain,n74,inference(resolution,[status(thm)],[next73,into74])).
fof(next74,plain,p75,inference(resolution,[status(thm)],[named74,out74,link74])).
fof(link75,axiom,p75 => p76,file('Problems/names.p',link75)).
fof(into75,plain,p75 => n75,introduced(definition)).
fof(out75,plain,n75 => p75,introduced(definition)).
fof(named75,plain,n75,inference(resolution,[status(thm)],[next74,into75])).
fof(next75,plain,p76,inference(resolution,[status(thm)],[named75,out75,link75])).
fof(link76,axiom,p76 => p77,file('Problems/names.p',link76)).
fof(into76,plain,p76 => n76,introduced(definition)).
fof(out76,plain,n76 => p76,introduced(definition)).
fof(named76,plain,n76,inference(resolution,[status(thm)],[next75,into76])).
fof(next76,plain,p77,inference(resolution,[status(thm)],[named76,out76,link76])).
fof(link77,axiom,p77 => p78,file('Problems/names.p',link77)).
fof(into77,plain,p77 => n77,introduced(definition)).
fof(out77,plain,n77 => p77,introduced(definition)).
fof(named77,plain,n77,inference(resolution,[status(thm)],[next76,into77])).
fof(next77,plain,p78,inference(resolution,[status(thm)],[named77,out77,link77])).
fof(link78,axiom,p78 => p79,file('Problems/names.p',link78)).
fof(into78,plain,p78 => n78,introduced(definition)).
fof(out78,plain,n78 => p78,introduced(definition)).
fof(named78,plain,n78,inference(resolution,[status(thm)],[next77,into78])).
fof(next78,plain,p79,inference(resolution,[status(thm)],[named78,out78,link78])).
fof(link79,axiom,p79 => p80,file('Problems/names.p',link79)).
fof(into79,plain,p79 => n79,introduced(definition)).
fof(out79,plain,n79 => p79,introduced(definition)).
fof(named79,plain,n79,inference(resolution,[status(thm)],[next78,into79])).
fof(next79,plain,p80,inference(resolution,[status(thm)],[named79,out79,link79])).
fof(link80,axiom,p80 => p81,file('Problems/names.p',link80)).
fof(into80,plain,p80 => n80,introduced(definition)).
fof(out80,plain,n80 => p80,introduced(definition)).
fof(named80,plain,n80,inference(resolution,[status(thm)],[next79,into80])).
fof(next80,plain,p81,inference(resolution,[status(thm)],[named80,out80,link80])).
fof(link81,axiom,p81 => p82,file('Problems/names.p',link81)).
fof(into81,plain,p81 => n81,introduced(definition)).
fof(out81,plain,n81 => p81,introduced(definition)).
fof(named81,plain,n81,inference(resolution,[status(thm)],[next80,into81])).
fof(next81,plain,p82,inference(resolution,[status(thm)],[named81,out81,link81])).
fof(link82,axiom,p82 => p83,file('Problems/names.p',link82)).
fof(into82,plain,p82 => n82,introduced(definition)).
fof(out82,plain,n82 => p82,introduced(definition)).
fof(named82,plain,n82,inference(resolution,[status(thm)],[next81,into82])).
fof(next82,plain,p83,inference(resolution,[status(thm)],[named82,out82,link82])).
fof(link83,axiom,p83 => p84,file('Problems/names.p',link83)).
fof(into83,plain,p83 => n83,introduced(definition)).
fof(out83,plain,n83 => p83,introduced(definition)).
fof(named83,plain,n83,inference(resolution,[status(thm)],[next82,into83])).
fof(next83,plain,p84,inference(resolution,[status(thm)],[named83,out83,link83])).
fof(link84,axiom,p84 => p85,file('Problems/names.p',link84)).
fof(into84,plain,p84 => n84,introduced(definition)).
fof(out84,plain,n84 => p84,introduced(definition)).
fof(named84,plain,n84,inference(resolution,[status(thm)],[next83,into84])).
fof(next84,plain,p85,inference(resolution,[status(thm)],[named84,out84,link84])).
fof(link85,axiom,p85 => p86,file('Problems/names.p',link85)).
fof(into85,plain,p85 => n85,introduced(definition)).
fof(out85,plain,n85 => p85,introduced(definition)).
fof(named85,plain,n85,inference(resolution,[status(thm)],[next84,into85])).
fof(next85,plain,p86,inference(resolution,[status(thm)],[named85,out85,link85])).
fof(link86,axiom,p86 => p87,file('Problems/names.p',link86)).
fof(into86,plain,p86 => n86,introduced(definition)).
fof(out86,plain,n86 => p86,introduced(definition)).
fof(named86,plain,n86,inference(resolution,[status(thm)],[next85,into86])).
fof(next86,plain,p87,inference(resolution,[status(thm)],[named86,out86,link86])).
fof(link87,axiom,p87 => p88,file('Problems/names.p',link87)).
fof(into87,plain,p87 => n87,introduced(definition)).
fof(out87,plain,n87 => p87,introduced(definition)).
fof(named87,plain,n87,inference(resolution,[status(thm)],[next86,into87])).
fof(next87,plain,p88,inference(resolution,[status(thm)],[named87,out87,link87])).
fof(link88,axiom,p88 => p89,file('Problems/names.p',link88)).
fof(into88,plain,p88 => n88,introduced(definition)).
fof(out88,plain,n88 => p88,introduced(definition)).
fof(named88,plain,n88,inference(resolution,[status(thm)],[next87,into88])).
fof(next88,plain,p89,inference(resolution,[status(thm)],[named88,out88,link88])).
fof(link89,axiom,p89 => p90,file('Problems/names.p',link89)).
fof(into89,plain,p89 => n89,introduced(definition)).
fof(out89,plain,n89 => p89,introduced(definition)).
fof(named89,plain,n89,inference(resolution,[status(thm)],[next88,into89])).
fof(next89,plain,p90,inference(resolution,[status(thm)],[named89,out89,link89])).
fof(link90,axiom,p90 => p91,file('Problems/names.p',link90)).
fof(into90,plain,p90 => n90,introduced(definition)).
fof(out90,plain,n90 => p90,introduced(definition)).
fof(named90,plain,n90,inference(resolution,[status(thm)],[next89,into90])).
fof(next90,plain,p91,inference(resolution,[status(thm)],[named90,out90,link90])).
fof(link91,axiom,p91 => p92,file('Problems/names.p',link91)).
fof(into91,plain,p91 => n91,introduced(definition)).
fof(out91,plain,n91 => p91,introduced(definition)).
fof(named91,plain,n91,inference(resolution,[status(thm)],[next90,into91])).
fof(next91,plain,p92,inference(resolution,[status(thm)],[named91,out91,link91])).
fof(link92,axiom,p92 => p93,file('Problems/names.p',link92)).
fof(into92,plain,p92 => n92,introduced(definition)).
fof(out92,plain,n92 => p92,introduced(definition)).
fof(named92,plain,n92,inference(resolution,[status(thm)],[next91,into92])).
fof(next92,plain,p93,inference(resolution,[status(thm)],[named92,out92,link92])).
fof(link93,axiom,p93 => p94,file('Problems/names.p',link93)).
fof(into93,plain,p93 => n93,introduced(definition)).
fof(out93,plain,n93 => p93,introduced(definition)).
fof(named93,plain,n93,inference(resolution,[status(thm)],[next92,into93])).
fof(next93,plain,p94,inference(resolution,[status(thm)],[named93,out93,link93])).
fof(link94,axiom,p94 => p95,file('Problems/names.p',link94)).
fof(into94,plain,p94 => n94,introduced(definition)).
fof(out94,plain,n94 => p94,introduced(definition)).
fof(named94,plain,n94,inference(resolution,[status(thm)],[next93,into94])).
fof(next94,plain,p95,inference(resolution,[status(thm)],[named94,out94,link94])).
fof(link95,axiom,p95 => p96,file('Problems/names.p',link95)).
fof(into95,plain,p95 => n95,introduced(definition)).
fof(out95,plain,n95 => p95,introduced(definition)).
fof(named95,plain,n95,inference(resolution,[status(thm)],[next94,into95])).
fof(next95,plain,p96,inference(resolution,[status(thm)],[named95,out95,link95])).
fof(link96,axiom,p96 => p97,file('Problems/names.p',link96)).
fof(into96,plain,p96 => n96,introduced(definition)).
fof(out96,plain,n96 => p96,introduced(definition)).
fof(named96,plain,n96,inference(resolution,[status(thm)],[next95,into96])).
fof(next96,plain,p97,inference(resolution,[status(thm)],[named96,out96,link96])).
fof(link97,axiom,p97 => p98,file('Problems/names.p',link97)).
fof(into97,plain,p97 => n97,introduced(definition)).
fof(out97,plain,n97 => p97,introduced(definition)).
fof(named97,plain,n97,inference(resolution,[status(thm)],[next96,into97])).
fof(next97,plain,p98,inference(resolution,[status(thm)],[named97,out97,link97])).
fof(link98,axiom,p98 => p99,file('Problems/names.p',link98)).
fof(into98,plain,p98 => n98,introduced(definition)).
fof(out98,plain,n98 => p98,introduced(definition)).
fof(named98,plain,n98,inference(resolution,[status(thm)],[next97,into98])).
fof(next98,plain,p99,inference(resolution,[status(thm)],[named98,out98,link98])).
fof(link99,axiom,p99 => p100,file('Problems/names.p',link99)).
fof(into99,plain,p99 => n99,introduced(definition)).
fof(out99,plain,n99 => p99,introduced(definition)).
fof(named99,plain,n99,inference(resolution,[status(thm)],[next98,into99])).
fof(next99,plain,p100,inference(resolution,[status(thm)],[named99,out99,link99])).
fof(link100,axiom,p100 => p101,file('Problems/names.p',link100)).
fof(into100,plain,p100 => n100,introduced(definition)).
fof(out100,plain,n100 => p100,introduced(definition)).
fof(named100,plain,n100,inference(resolution,[status(thm)],[next99,into100])).
fof(next100,plain,p101,inference(resolution,[status(thm)],[named100,out100,link100])).
fof(link101,axiom,p101 => p102,file('Problems/names.p',link101)).
fof(into101,plain,p101 => n101,introduced(definition)).
fof(out101,plain,n101 => p101,introduced(definition)).
fof(named101,plain,n101,inference(resolution,[status(thm)],[next100,into101])).
fof(next101,plain,p102,inference(resolution,[status(thm)],[named101,out101,link101])).
fof(link102,axiom,p102 => p103,file('Problems/names.p',link102)).
fof(into102,plain,p102 => n102,introduced(definition)).
fof(out102,plain,n102 => p102,introduced(definition)).
fof(named102,plain,n102,inference(resolution,[status(thm)],[next101,into102])).
fof(next102,plain,p103,inference(resolution,[status(thm)],[named102,out102,link102])).
fof(link103,axiom,p103 => p104,file('Problems/names.p',link103)).
fof(into103,plain,p103 => n103,introduced(definition)).
fof(out103,plain,n103 => p103,introduced(definition)).
fof(named103,plain,n103,inference(resolution,[status(thm)],[next102,into103])).
fof(next103,plain,p104,inference(resolution,[status(thm)],[named103,out103,link103])).
fof(link104,axiom,p104 => p105,file('Problems/names.p',link104)).
fof(into104,plain,p104 => n104,introduced(definition)).
fof(out104,plain,n104 => p104,introduced(definition)).
fof(named104,plain,n104,inference(resolution,[status(thm)],[next103,into104])).
fof(next104,plain,p105,inference(resolution,[status(thm)],[named104,out104,link104])).
fof(link105,axiom,p105 => p106,file('Problems/names.p',link105)).
fof(into105,plain,p105 => n105,introduced(definition)).
fof(out105,plain,n105 => p105,introduced(definition)).
fof(named105,plain,n105,inference(resolution,[status(thm)],[next104,into105])).
fof(next105,plain,p106,inference(resolution,[status(thm)],[named105,out105,link105])).
fof(link106,axiom,p106 => p107,file('Problems/names.p',link106)).
fof(into106,plain,p106 => n106,introduced(definition)).
fof(out106,plain,n106 => p106,introduced(definition)).
fof(named106,plain,n106,inference(resolution,[status(thm)],[next105,into106])).
fof(next106,plain,p107,inference(resolution,[status(thm)],[named106,out106,link106])).
fof(link107,axiom,p107 => p108,file('Problems/names.p',link107)).
fof(into107,plain,p107 => n107,introduced(definition)).
fof(out107,plain,n107 => p107,introduced(definition)).
fof(named107,plain,n107,inference(resolution,[status(thm)],[next106,into107])).
fof(next107,plain,p108,inference(resolution,[status(thm)],[named107,out107,link107])).
fof(link108,axiom,p108 => p109,file('Problems/names.p',link108)).
fof(into108,plain,p108 => n108,introduced(definition)).
fof(out108,plain,n108 => p108,introduced(definition)).
fof(named108,plain,n108,inference(resolution,[status(thm)],[next107,into108])).
fof(next108,plain,p109,inference(resolution,[status(thm)],[named108,out108,link108])).
fof(link109,axiom,p109 => p110,file('Problems/names.p',link109)).
fof(into109,plain,p109 => n109,introduced(definition)).
fof(out109,plain,n109 => p109,introduced(definition)).
fof(named109,plain,n109,inference(resolution,[status(thm)],[next108,into109])).
fof(next109,plain,p110,inference(resolution,[status(thm)],[named109,out109,link109])).
fof(link110,axiom,p110 => p111,file('Problems/names.p',link110)).
fof(into110,plain,p110 => n110,introduced(definition)).
fof(out110,plain,n110 => p110,introduced(definition)).
fof(named110,plain,n110,inference(resolution,[status(thm)],[next109,into110])).
fof(next110,plain,p111,inference(resolution,[status(thm)],[named110,out110,link110])).
fof(link111,axiom,p111 => p112,file('Problems/names.p',link111)).
fof(into111,plain,p111 => n111,introduced(definition)).
fof(out111,plain,n111 => p111,introduced(definition)).
fof(named111,plain,n111,inference(resolution,[status(thm)],[next110,into111])).
fof(next111,plain,p112,inference(resolution,[status(thm)],[named111,out111,link111])).
fof(link112,axiom,p112 => p113,file('Problems/names.p',link112)).
fof(into112,plain,p112 => n112,introduced(definition)).
fof(out112,plain,n112 => p112,introduced(definition)).
fof(named112,plain,n112,inference(resolution,[status(thm)],[next111,into112])).
fof(next112,plain,p113,inference(resolution,[status(thm)],[named112,out112,link112])).
fof(link113,axiom,p113 => p114,file('Problems/names.p',link113)).
fof(into113,plain,p113 => n113,introduced(definition)).
fof(out113,plain,n113 => p113,introduced(definition)).
fof(named113,plain,n113,inference(resolution,[status(thm)],[next112,into113])).
fof(next113,plain,p114,inference(resolution,[status(thm)],[named113,out113,link113])).
fof(link114,axiom,p114 => p115,file('Problems/names.p',link114)).
fof(into114,plain,p114 => n114,introduced(definition)).
fof(out114,plain,n114 => p114,introduced(definition)).
fof(named114,plain,n114,inference(resolution,[status(thm)],[next113,into114])).
fof(next114,plain,p115,inference(resolution,[status(thm)],[named114,out114,link114])).
fof(link115,axiom,p115 => p116,file('Problems/names.p',link115)).
fof(into115,plain,p115 => n115,introduced(definition)).
fof(out115,plain,n115 => p115,introduced(definition)).
fof(named115,plain,n115,inference(resolution,[status(thm)],[next114,into115])).
fof(next115,plain,p116,inference(resolution,[status(thm)],[named115,out115,link115])).
fof(link116,axiom,p116 => p117,file('Problems/names.p',link116)).
fof(into116,plain,p116 => n116,introduced(definition)).
fof(out116,plain,n116 => p116,introduced(definition)).
fof(named116,plain,n116,inference(resolution,[status(thm)],[next115,into116])).
fof(next116,plain,p117,inference(resolution,[status(thm)],[named116,out116,link116])).
fof(link117,axiom,p117 => p118,file('Problems/names.p',link117)).
fof(into117,plain,p117 => n117,introduced(definition)).
fof(out117,plain,n117 => p117,introduced(definition)).
fof(named117,plain,n117,inference(resolution,[status(thm)],[next116,into117])).
fof(next117,plain,p118,inference(resolution,[status(thm)],[named117,out117,link117])).
fof(link118,axiom,p118 => p119,file('Problems/names.p',link118)).
fof(into118,plain,p118 => n118,introduced(definition)).
fof(out118,plain,n118 => p118,introduced(definition)).
fof(named118,plain,n118,inference(resolution,[status(thm)],[next117,into118])).
fof(next118,plain,p119,inference(resolution,[status(thm)],[named118,out118,link118])).
fof(link119,axiom,p119 => p120,file('Problems/names.p',link119)).
fof(into119,plain,p119 => n119,introduced(definition)).
fof(out119,plain,n119 => p119,introduced(definition)).
fof(named119,plain,n119,inference(resolution,[status(thm)],[next118,into119])).
fof(next119,plain,p120,inference(resolution,[status(thm)],[named119,out119,link119])).
fof(link120,axiom,p120 => p121,file('Problems/names.p',link120)).
fof(into120,plain,p120 => n120,introduced(definition)).
fof(out120,plain,n120 => p120,introduced(definition)).
fof(named120,plain,n120,inference(resolution,[status(thm)],[next119,into120])).
fof(next120,plain,p121,inference(resolution,[status(thm)],[named120,out120,link120])).
fof(link121,axiom,p121 => p122,file('Problems/names.p',link121)).
fof(into121,plain,p121 => n121,introduced(definition)).
fof(out121,plain,n121 => p121,introduced(definition)).
fof(named121,plain,n121,inference(resolution,[status(thm)],[next120,into121])).
fof(next121,plain,p122,inference(resolution,[status(thm)],[named121,out121,link121])).
fof(link122,axiom,p122 => p123,file('Problems/names.p',link122)).
fof(into122,plain,p122 => n122,introduced(definition)).
fof(out122,plain,n122 => p122,introduced(definition)).
fof(named122,plain,n122,inference(resolution,[status(thm)],[next121,into122])).
fof(next122,plain,p123,inference(resolution,[status(thm)],[named122,out122,link122])).
fof(link123,axiom,p123 => p124,file('Problems/names.p',link123)).
fof(into123,plain,p123 => n123,introduced(definition)).
fof(out123,plain,n123 => p123,introduced(definition)).
fof(named123,plain,n123,inference(resolution,[status(thm)],[next122,into123])).
fof(next123,plain,p124,inference(resolution,[status(thm)],[named123,out123,link123])).
fof(link124,axiom,p124 => p125,file('Problems/names.p',link124)).
fof(into124,plain,p124 => n124,introduced(definition)).
fof(out124,plain,n124 => p124,introduced(definition)).
fof(named124,plain,n124,inference(resolution,[status(thm)],[next123,into124])).
fof(next124,plain,p125,inference(resolution,[status(thm)],[named124,out124,link124])).
fof(link125,axiom,p125 => p126,file('Problems/names.p',link125)).
fof(into125,plain,p125 => n125,introduced(definition)).
fof(out125,plain,n125 => p125,introduced(definition)).
fof(named125,plain,n125,inference(resolution,[status(thm)],[next124,into125])).
fof(next125,plain,p126,inference(resolution,[status(thm)],[named125,out125,link125])).
fof(link126,axiom,p126 => p127,file('Problems/names.p',link126)).
fof(into126,plain,p126 => n126,introduced(definition)).
fof(out126,plain,n126 => p126,introduced(definition)).
fof(named126,plain,n126,inference(resolution,[status(thm)],[next125,into126])).
fof(next126,plain,p127,inference(resolution,[status(thm)],[named126,out126,link126])).
fof(link127,axiom,p127 => p128,file('Problems/names.p',link127)).
fof(into127,plain,p127 => n127,introduced(definition)).
fof(out127,plain,n127 => p127,introduced(definition)).
fof(named127,plain,n127,inference(resolution,[status(thm)],[next126,into127])).
fof(next127,plain,p128,inference(resolution,[status(thm)],[named127,out127,link127])).
fof(link128,axiom,p128 => p129,file('Problems/names.p',link128)).
fof(into128,plain,p128 => n128,introduced(definition)).
fof(out128,plain,n128 => p128,introduced(definition)).
fof(named128,plain,n128,inference(resolution,[status(thm)],[next127,into128])).
fof(next128,plain,p129,inference(resolution,[status(thm)],[named128,out128,link128])).
fof(link129,axiom,p129 => p130,file('Problems/names.p',link129)).
fof(into129,plain,p129 => n129,introduced(definition)).
fof(out129,plain,n129 => p129,introduced(definition)).
fof(named129,plain,n129,inference(resolution,[status(thm)],[next128,into129])).
fof(next129,plain,p130,inference(resolution,[status(thm)],[named129,out129,link129])).
fof(link130,axiom,p130 => p131,file('Problems/names.p',link130)).
fof(into130,plain,p130 => n130,introduced(definition)).
fof(out130,plain,n130 => p130,introduced(definition)).
fof(named130,plain,n130,inference(resolution,[status(thm)],[next129,into130])).
fof(next130,plain,p131,inference(resolution,[status(thm)],[named130,out130,link130])).
fof(link131,axiom,p131 => p132,file('Problems/names.p',link131)).
fof(into131,plain,p131 => n131,introduced(definition)).
fof(out131,plain,n131 => p131,introduced(definition)).
fof(named131,plain,n131,inference(resolution,[status(thm)],[next130,into131])).
fof(next131,plain,p132,inference(resolution,[status(thm)],[named131,out131,link131])).
fof(link132,axiom,p132 => p133,file('Problems/names.p',link132)).
fof(into132,plain,p132 => n132,introduced(definition)).
fof(out132,plain,n132 => p132,introduced(definition)).
fof(named132,plain,n132,inference(resolution,[status(thm)],[next131,into132])).
fof(next132,plain,p133,inference(resolution,[status(thm)],[named132,out132,link132])).
fof(link133,axiom,p133 => p134,file('Problems/names.p',link133)).
fof(into133,plain,p133 => n133,introduced(definition)).
fof(out133,plain,n133 => p133,introduced(definition)).
fof(named133,plain,n133,inference(resolution,[status(thm)],[next132,into133])).
fof(next133,plain,p134,inference(resolution,[status(thm)],[named133,out133,link133])).
fof(link134,axiom,p134 => p135,file('Problems/names.p',link134)).
fof(into134,plain,p134 => n134,introduced(definition)).
fof(out134,plain,n134 => p134,introduced(definition)).
fof(named134,plain,n134,inference(resolution,[status(thm)],[next133,into134])).
fof(next134,plain,p135,inference(resolution,[status(thm)],[named134,out134,link134])).
fof(link135,axiom,p135 => p136,file('Problems/names.p',link135)).
fof(into135,plain,p135 => n135,introduced(definition)).
fof(out135,plain,n135 => p135,introduced(definition)).
fof(named135,plain,n135,inference(resolution,[status(thm)],[next134,into135])).
fof(next135,plain,p136,inference(resolution,[status(thm)],[named135,out135,link135])).
fof(link136,axiom,p136 => p137,file('Problems/names.p',link136)).
fof(into136,plain,p136 => n136,introduced(definition)).
fof(out136,plain,n136 => p136,introduced(definition)).
fof(named136,plain,n136,inference(resolution,[status(thm)],[next135,into136])).
fof(next136,plain,p137,inference(resolution,[status(thm)],[named136,out136,link136])).
fof(link137,axiom,p137 => p138,file('Problems/names.p',link137)).
fof(into137,plain,p137 => n137,introduced(definition)).
fof(out137,plain,n137 => p137,introduced(definition)).
fof(named137,plain,n137,inference(resolution,[status(thm)],[next136,into137])).
fof(next137,plain,p138,inference(resolution,[status(thm)],[named137,out137,link137])).
fof(link138,axiom,p138 => p139,file('Problems/names.p',link138)).
fof(into138,plain,p138 => n138,introduced(definition)).
fof(out138,plain,n138 => p138,introduced(definition)).
fof(named138,plain,n138,inference(resolution,[status(thm)],[next137,into138])).
fof(next138,plain,p139,inference(resolution,[status(thm)],[named138,out138,link138])).
fof(link139,axiom,p139 => p140,file('Problems/names.p',link139)).
fof(into139,plain,p139 => n139,introduced(definition)).
fof(out139,plain,n139 => p139,introduced(definition)).
fof(named139,plain,n139,inference(resolution,[status(thm)],[next138,into139])).
fof(next139,plain,p140,inference(resolution,[status(thm)],[named139,out139,link139])).
fof(link140,axiom,p140 => p141,file('Problems/names.p',link140)).
fof(into140,plain,p140 => n140,introduced(definition)).
fof(out140,plain,n140 => p140,introduced(definition)).
fof(named140,plain,n140,inference(resolution,[status(thm)],[next139,into140])).
fof(next140,plain,p141,inference(resolution,[status(thm)],[named140,out140,link140])).
fof(link141,axiom,p141 => p142,file('Problems/names.p',link141)).
fof(into141,plain,p141 => n141,introduced(definition)).
fof(out141,plain,n141 => p141,introduced(definition)).
fof(named141,plain,n141,inference(resolution,[status(thm)],[next140,into141])).
fof(next141,plain,p142,inference(resolution,[status(thm)],[named141,out141,link141])).
fof(link142,axiom,p142 => p143,file('Problems/names.p',link142)).
fof(into142,plain,p142 => n142,introduced(definition)).
fof(out142,plain,n142 => p142,introduced(definition)).
fof(named142,plain,n142,inference(resolution,[status(thm)],[next141,into142])).
fof(next142,plain,p143,inference(resolution,[status(thm)],[named142,out142,link142])).
fof(link143,axiom,p143 => p144,file('Problems/names.p',link143)).
fof(into143,plain,p143 => n143,introduced(definition)).
fof(out143,plain,n143 => p143,introduced(definition)).
fof(named143,plain,n143,inference(resolution,[status(thm)],[next142,into143])).
fof(next143,plain,p144,inference(resolution,[status(thm)],[named143,out143,link143])).
fof(link144,axiom,p144 => p145,file('Problems/names.p',link144)).
fof(into144,plain,p144 => n144,introduced(definition)).
fof(out144,plain,n144 => p144,introduced(definition)).
fof(named144,plain,n144,inference(resolution,[status(thm)],[next143,into144])).
fof(next144,plain,p145,inference(resolution,[status(thm)],[named144,out144,link144])).
fof(link145,axiom,p145 => p146,file('Problems/names.p',link145)).
fof(into145,plain,p145 => n145,introduced(definition)).
fof(out145,plain,n145 => p145,introduced(definition)).
fof(named145,plain,n145,inference(resolution,[status(thm)],[next144,into145])).
fof(next145,plain,p146,inference(resolution,[status(thm)],[named145,out145,link145])).
fof(link146,axiom,p146 => p147,file('Problems/names.p',link146)).
fof(into146,plain,p146 => n146,introduced(definition)).
fof(out146,plain,n146 => p146,introduced(definition)).
fof(named146,plain,n146,inference(resolution,[status(thm)],[next145,into146])).
fof(next146,plain,p147,inference(resolution,[status(thm)],[named146,out146,link146])).
fof(link147,axiom,p147 => p148,file('Problems/names.p',link147)).
fof(into147,plain,p147 => n147,introduced(definition)).
fof(out147,plain,n147 => p147,introduced(definition)).
fof(named147,plain,n147,inference(resolution,[status(thm)],[next146,into147])).
fof(next147,plain,p148,inference(resolution,[status(thm)],[named147,out147,link147])).
fof(link148,axiom,p148 => p149,file('Problems/names.p',link148)).
fof(into148,plain,p148 => n148,introduced(definition)).
fof(out148,plain,n148 => p148,introduced(definition)).
fof(named148,plain,n148,inference(resolution,[status(thm)],[next147,into148])).
fof(next148,plain,p149,inference(resolution,[status(thm)],[named148,out148,link148])).
fof(link149,axiom,p149 => p150,file('Problems/names.p',link149)).
fof(into149,plain,p149 => n149,introduced(definition)).
fof(out149,plain,n149 => p149,introduced(definition)).
fof(named149,plain,n149,inference(resolution,[status(thm)],[next148,into149])).
fof(next149,plain,p150,inference(resolution,[status(thm)],[named149,out149,link149])).
fof(link150,axiom,p150 => p151,file('Problems/names.p',link150)).
fof(into150,plain,p150 => n150,introduced(definition)).
fof(out150,plain,n150 => p150,introduced(definition)).
fof(named150,plain,n150,inference(resolution,[status(thm)],[next149,into150])).
fof(next150,plain,p151,inference(resolution,[status(thm)],[named150,out150,link150])).
fof(link151,axiom,p151 => p152,file('Problems/names.p',link151)).
fof(into151,plain,p151 => n151,introduced(definition)).
fof(out151,plain,n151 => p151,introduced(definition)).
fof(named151,plain,n151,inference(resolution,[status(thm)],[next150,into151])).
fof(next151,plain,p152,inference(resolution,[status(thm)],[named151,out151,link151])).
fof(link152,axiom,p152 => p153,file('Problems/names.p',link152)).
fof(into152,plain,p152 => n152,introduced(definition)).
fof(out152,plain,n152 => p152,introduced(definition)).
fof(named152,plain,n152,inference(resolution,[status(thm)],[next151,into152])).
fof(next152,plain,p153,inference(resolution,[status(thm)],[named152,out152,link152])).
fof(link153,axiom,p153 => p154,file('Problems/names.p',link153)).
fof(into153,plain,p153 => n153,introduced(definition)).
fof(out153,plain,n153 => p153,introduced(definition)).
fof(named153,plain,n153,inference(resolution,[status(thm)],[next152,into153])).
fof(next153,plain,p154,inference(resolution,[status(thm)],[named153,out153,link153])).
fof(link154,axiom,p154 => p155,file('Problems/names.p',link154)).
fof(into154,plain,p154 => n154,introduced(definition)).
fof(out154,plain,n154 => p154,introduced(definition)).
fof(named154,plain,n154,inference(resolution,[status(thm)],[next153,into154])).
fof(next154,plain,p155,inference(resolution,[status(thm)],[named154,out154,link154])).
fof(link155,axiom,p155 => p156,file('Problems/names.p',link155)).
fof(into155,plain,p155 => n155,introduced(definition)).
fof(out155,plain,n155 => p155,introduced(definition)).
fof(named155,plain,n155,inference(resolution,[status(thm)],[next154,into155])).
fof(next155,plain,p156,inference(resolution,[status(thm)],[named155,out155,link155])).
fof(link156,axiom,p156 => p157,file('Problems/names.p',link156)).
fof(into156,plain,p156 => n156,introduced(definition)).
fof(out156,plain,n156 => p156,introduced(definition)).
fof(named156,plain,n156,inference(resolution,[status(thm)],[next155,into156])).
fof(next156,plain,p157,inference(resolution,[status(thm)],[named156,out156,link156])).
fof(link157,axiom,p157 => p158,file('Problems/names.p',link157)).
fof(into157,plain,p157 => n157,introduced(definition)).
fof(out157,plain,n157 => p157,introduced(definition)).
fof(named157,plain,n157,inference(resolution,[status(thm)],[next156,into157])).
fof(next157,plain,p158,inference(resolution,[status(thm)],[named157,out157,link157])).
fof(link158,axiom,p158 => p159,file('Problems/names.p',link158)).
fof(into158,plain,p158 => n158,introduced(definition)).
fof(out158,plain,n158 => p158,introduced(definition)).
fof(named158,plain,n158,inference(resolution,[status(thm)],[next157,into158])).
fof(next158,plain,p159,inference(resolution,[status(thm)],[named158,out158,link158])).
fof(link159,axiom,p159 => p160,file('Problems/names.p',link159)).
fof(into159,plain,p159 => n159,introduced(definition)).
fof(out159,plain,n159 => p159,introduced(definition)).
fof(named159,plain,n159,inference(resolution,[status(thm)],[next158,into159])).
fof(next159,plain,p160,inference(resolution,[status(thm)],[named159,out159,link159])).
fof(link160,axiom,p160 => p161,file('Problems/names.p',link160)).
fof(into160,plain,p160 => n160,introduced(definition)).
fof(out160,plain,n160 => p160,introduced(definition)).
fof(named160,plain,n160,inference(resolution,[status(thm)],[next159,into160])).
fof(next160,plain,p161,inference(resolution,[status(thm)],[named160,out160,link160])).
fof(link161,axiom,p161 => p162,file('Problems/names.p',link161)).
fof(into161,plain,p161 => n161,introduced(definition)).
fof(out161,plain,n161 => p161,introduced(definition)).
fof(named161,plain,n161,inference(resolution,[status(thm)],[next160,into161])).
fof(next161,plain,p162,inference(resolution,[status(thm)],[named161,out161,link161])).
fof(link162,axiom,p162 => p163,file('Problems/names.p',link162)).
fof(into162,plain,p162 => n162,introduced(definition)).
fof(out162,plain,n162 => p162,introduced(definition)).
fof(named162,plain,n162,inference(resolution,[status(thm)],[next161,into162])).
fof(next162,plain,p163,inference(resolution,[status(thm)],[named162,out162,link162])).
fof(link163,axiom,p163 => p164,file('Problems/names.p',link163)).
fof(into163,plain,p163 => n163,introduced(definition)).
fof(out163,plain,n163 => p163,introduced(definition)).
fof(named163,plain,n163,inference(resolution,[status(thm)],[next162,into163])).
fof(next163,plain,p164,inference(resolution,[status(thm)],[named163,out163,link163])).
fof(link164,axiom,p164 => p165,file('Problems/names.p',link164)).
fof(into164,plain,p164 => n164,introduced(definition)).
fof(out164,plain,n164 => p164,introduced(definition)).
fof(named164,plain,n164,inference(resolution,[status(thm)],[next163,into164])).
fof(next164,plain,p165,inference(resolution,[status(thm)],[named164,out164,link164])).
fof(link165,axiom,p165 => p166,file('Problems/names.p',link165)).
fof(into165,plain,p165 => n165,introduced(definition)).
fof(out165,plain,n165 => p165,introduced(definition)).
fof(named165,plain,n165,inference(resolution,[status(thm)],[next164,into165])).
fof(next165,plain,p166,inference(resolution,[status(thm)],[named165,out165,link165])).
fof(link166,axiom,p166 => p167,file('Problems/names.p',link166)).
fof(into166,plain,p166 => n166,introduced(definition)).
fof(out166,plain,n166 => p166,introduced(definition)).
fof(named166,plain,n166,inference(resolution,[status(thm)],[next165,into166])).
fof(next166,plain,p167,inference(resolution,[status(thm)],[named166,out166,link166])).
fof(link167,axiom,p167 => p168,file('Problems/names.p',link167)).
fof(into167,plain,p167 => n167,introduced(definition)).
fof(out167,plain,n167 => p167,introduced(definition)).
fof(named167,plain,n167,inference(resolution,[status(thm)],[next166,into167])).
fof(next167,plain,p168,inference(resolution,[status(thm)],[named167,out167,link167])).
fof(link168,axiom,p168 => p169,file('Problems/names.p',link168)).
fof(into168,plain,p168 => n168,introduced(definition)).
fof(out168,plain,n168 => p168,introduced(definition)).
fof(named168,plain,n168,inference(resolution,[status(thm)],[next167,into168])).
fof(next168,plain,p169,inference(resolution,[status(thm)],[named168,out168,link168])).
fof(link169,axiom,p169 => p170,file('Problems/names.p',link169)).
fof(into169,plain,p169 => n169,introduced(definition)).
fof(out169,plain,n169 => p169,introduced(definition)).
fof(named169,plain,n169,inference(resolution,[status(thm)],[next168,into169])).
fof(next169,plain,p170,inference(resolution,[status(thm)],[named169,out169,link169])).
fof(link170,axiom,p170 => p171,file('Problems/names.p',link170)).
fof(into170,plain,p170 => n170,introduced(definition)).
fof(out170,plain,n170 => p170,introduced(definition)).
fof(named170,plain,n170,inference(resolution,[status(thm)],[next169,into170])).
fof(next170,plain,p171,inference(resolution,[status(thm)],[named170,out170,link170])).
fof(link171,axiom,p171 => p172,file('Problems/names.p',link171)).
fof(into171,plain,p171 => n171,introduced(definition)).
fof(out171,plain,n171 => p171,introduced(definition)).
fof(named171,plain,n171,inference(resolution,[status(thm)],[next170,into171])).
fof(next171,plain,p172,inference(resolution,[status(thm)],[named171,out171,link171])).
fof(link172,axiom,p172 => p173,file('Problems/names.p',link172)).
fof(into172,plain,p172 => n172,introduced(definition)).
fof(out172,plain,n172 => p172,introduced(definition)).
fof(named172,plain,n172,inference(resolution,[status(thm)],[next171,into172])).
fof(next172,plain,p173,inference(resolution,[status(thm)],[named172,out172,link172])).
fof(link173,axiom,p173 => p174,file('Problems/names.p',link173)).
fof(into173,plain,p173 => n173,introduced(definition)).
fof(out173,plain,n173 => p173,introduced(definition)).
fof(named173,plain,n173,inference(resolution,[status(thm)],[next172,into173])).
fof(next173,plain,p174,inference(resolution,[status(thm)],[named173,out173,link173])).
fof(link174,axiom,p174 => p175,file('Problems/names.p',link174)).
fof(into174,plain,p174 => n174,introduced(definition)).
fof(out174,plain,n174 => p174,introduced(definition)).
fof(named174,plain,n174,inference(resolution,[status(thm)],[next173,into174])).
fof(next174,plain,p175,inference(resolution,[status(thm)],[named174,out174,link174])).
fof(link175,axiom,p175 => p176,file('Problems/names.p',link175)).
fof(into175,plain,p175 => n175,introduced(definition)).
fof(out175,plain,n175 => p175,introduced(definition)).
fof(named175,plain,n175,inference(resolution,[status(thm)],[next174,into175])).
fof(next175,plain,p176,inference(resolution,[status(thm)],[named175,out175,link175])).
fof(link176,axiom,p176 => p177,file('Problems/names.p',link176)).
fof(into176,plain,p176 => n176,introduced(definition)).
fof(out176,plain,n176 => p176,introduced(definition)).
fof(named176,plain,n176,inference(resolution,[status(thm)],[next175,into176])).
fof(next176,plain,p177,inference(resolution,[status(thm)],[named176,out176,link176])).
fof(link177,axiom,p177 => p178,file('Problems/names.p',link177)).
fof(into177,plain,p177 => n177,introduced(definition)).
fof(out177,plain,n177 => p177,introduced(definition)).
fof(named177,plain,n177,inference(resolution,[status(thm)],[next176,into177])).
fof(next177,plain,p178,inference(resolution,[status(thm)],[named177,out177,link177])).
fof(link178,axiom,p178 => p179,file('Problems/names.p',link178)).
fof(into178,plain,p178 => n178,introduced(definition)).
fof(out178,plain,n178 => p178,introduced(definition)).
fof(named178,plain,n178,inference(resolution,[status(thm)],[next177,into178])).
fof(next178,plain,p179,inference(resolution,[status(thm)],[named178,out178,link178])).
fof(link179,axiom,p179 => p180,file('Problems/names.p',link179)).
fof(into179,plain,p179 => n179,introduced(definition)).
fof(out179,plain,n179 => p179,introduced(definition)).
fof(named179,plain,n179,inference(resolution,[status(thm)],[next178,into179])).
fof(next179,plain,p180,inference(resolution,[status(thm)],[named179,out179,link179])).
fof(link180,axiom,p180 => p181,file('Problems/names.p',link180)).
fof(into180,plain,p180 => n180,introduced(definition)).
fof(out180,plain,n180 => p180,introduced(definition)).
fof(named180,plain,n180,inference(resolution,[status(thm)],[next179,into180])).
fof(next180,plain,p181,inference(resolution,[status(thm)],[named180,out180,link180])).
fof(link181,axiom,p181 => p182,file('Problems/names.p',link181)).
fof(into181,plain,p181 => n181,introduced(definition)).
fof(out181,plain,n181 => p181,introduced(definition)).
fof(named181,plain,n181,inference(resolution,[status(thm)],[next180,into181])).
fof(next181,plain,p182,inference(resolution,[status(thm)],[named181,out181,link181])).
fof(link182,axiom,p182 => p183,file('Problems/names.p',link182)).
fof(into182,plain,p182 => n182,introduced(definition)).
fof(out182,plain,n182 => p182,introduced(definition)).
fof(named182,plain,n182,inference(resolution,[status(thm)],[next181,into182])).
fof(next182,plain,p183,inference(resolution,[status(thm)],[named182,out182,link182])).
fof(link183,axiom,p183 => p184,file('Problems/names.p',link183)).
fof(into183,plain,p183 => n183,introduced(definition)).
fof(out183,plain,n183 => p183,introduced(definition)).
fof(named183,plain,n183,inference(resolution,[status(thm)],[next182,into183])).
fof(next183,plain,p184,inference(resolution,[status(thm)],[named183,out183,link183])).
fof(link184,axiom,p184 => p185,file('Problems/names.p',link184)).
fof(into184,plain,p184 => n184,introduced(definition)).
fof(out184,plain,n184 => p184,introduced(definition)).
fof(named184,plain,n184,inference(resolution,[status(thm)],[next183,into184])).
fof(next184,plain,p185,inference(resolution,[status(thm)],[named184,out184,link184])).
fof(link185,axiom,p185 => p186,file('Problems/names.p',link185)).
fof(into185,plain,p185 => n185,introduced(definition)).
fof(out185,plain,n185 => p185,introduced(definition)).
fof(named185,plain,n185,inference(resolution,[status(thm)],[next184,into185])).
fof(next185,plain,p186,inference(resolution,[status(thm)],[named185,out185,link185])).
fof(link186,axiom,p186 => p187,file('Problems/names.p',link186)).
fof(into186,plain,p186 => n186,introduced(definition)).
fof(out186,plain,n186 => p186,introduced(definition)).
fof(named186,plain,n186,inference(resolution,[status(thm)],[next185,into186])).
fof(next186,plain,p187,inference(resolution,[status(thm)],[named186,out186,link186])).
fof(link187,axiom,p187 => p188,file('Problems/names.p',link187)).
fof(into187,plain,p187 => n187,introduced(definition)).
fof(out187,plain,n187 => p187,introduced(definition)).
fof(named187,plain,n187,inference(resolution,[status(thm)],[next186,into187])).
fof(next187,plain,p188,inference(resolution,[status(thm)],[named187,out187,link187])).
fof(link188,axiom,p188 => p189,file('Problems/names.p',link188)).
fof(into188,plain,p188 => n188,introduced(definition)).
fof(out188,plain,n188 => p188,introduced(definition)).
fof(named188,plain,n188,inference(resolution,[status(thm)],[next187,into188])).
fof(next188,plain,p189,inference(resolution,[status(thm)],[named188,out188,link188])).
fof(link189,axiom,p189 => p190,file('Problems/names.p',link189)).
fof(into189,plain,p189 => n189,introduced(definition)).
fof(out189,plain,n189 => p189,introduced(definition)).
fof(named189,plain,n189,inference(resolution,[status(thm)],[next188,into189])).
fof(next189,plain,p190,inference(resolution,[status(thm)],[named189,out189,link189])).
fof(link190,axiom,p190 => p191,file('Problems/names.p',link190)).
fof(into190,plain,p190 => n190,introduced(definition)).
fof(out190,plain,n190 => p190,introduced(definition)).
fof(named190,plain,n190,inference(resolution,[status(thm)],[next189,into190])).
fof(next190,plain,p191,inference(resolution,[status(thm)],[named190,out190,link190])).
fof(link191,axiom,p191 => p192,file('Problems/names.p',link191)).
fof(into191,plain,p191 => n191,introduced(definition)).
fof(out191,plain,n191 => p191,introduced(definition)).
fof(named191,plain,n191,inference(resolution,[status(thm)],[next190,into191])).
fof(next191,plain,p192,inference(resolution,[status(thm)],[named191,out191,link191])).
fof(link192,axiom,p192 => p193,file('Problems/names.p',link192)).
fof(into192,plain,p192 => n192,introduced(definition)).
fof(out192,plain,n192 => p192,introduced(definition)).
fof(named192,plain,n192,inference(resolution,[status(thm)],[next191,into192])).
fof(next192,plain,p193,inference(resolution,[status(thm)],[named192,out192,link192])).
fof(link193,axiom,p193 => p194,file('Problems/names.p',link193)).
fof(into193,plain,p193 => n193,introduced(definition)).
fof(out193,plain,n193 => p193,introduced(definition)).
fof(named193,plain,n193,inference(resolution,[status(thm)],[next192,into193])).
fof(next193,plain,p194,inference(resolution,[status(thm)],[named193,out193,link193])).
fof(link194,axiom,p194 => p195,file('Problems/names.p',link194)).
fof(into194,plain,p194 => n194,introduced(definition)).
fof(out194,plain,n194 => p194,introduced(definition)).
fof(named194,plain,n194,inference(resolution,[status(thm)],[next193,into194])).
fof(next194,plain,p195,inference(resolution,[status(thm)],[named194,out194,link194])).
fof(link195,axiom,p195 => p196,file('Problems/names.p',link195)).
fof(into195,plain,p195 => n195,introduced(definition)).
fof(out195,plain,n195 => p195,introduced(definition)).
fof(named195,plain,n195,inference(resolution,[status(thm)],[next194,into195])).
fof(next195,plain,p196,inference(resolution,[status(thm)],[named195,out195,link195])).
fof(link196,axiom,p196 => p197,file('Problems/names.p',link196)).
fof(into196,plain,p196 => n196,introduced(definition)).
fof(out196,plain,n196 => p196,introduced(definition)).
fof(named196,plain,n196,inference(resolution,[status(thm)],[next195,into196])).
fof(next196,plain,p197,inference(resolution,[status(thm)],[named196,out196,link196])).
fof(link197,axiom,p197 => p198,file('Problems/names.p',link197)).
fof(into197,plain,p197 => n197,introduced(definition)).
fof(out197,plain,n197 => p197,introduced(definition)).
fof(named197,plain,n197,inference(resolution,[status(thm)],[next196,into197])).
fof(next197,plain,p198,inference(resolution,[status(thm)],[named197,out197,link197])).
fof(link198,axiom,p198 => p199,file('Problems/names.p',link198)).
fof(into198,plain,p198 => n198,introduced(definition)).
fof(out198,plain,n198 => p198,introduced(definition)).
fof(named198,plain,n198,inference(resolution,[status(thm)],[next197,into198])).
fof(next198,plain,p199,inference(resolution,[status(thm)],[named198,out198,link198])).
fof(link199,axiom,p199 => p200,file('Problems/names.p',link199)).
fof(into199,plain,p199 => n199,introduced(definition)).
fof(out199,plain,n199 => p199,introduced(definition)).
fof(named199,plain,n199,inference(resolution,[status(thm)],[next198,into199])).
fof(next199,plain,p200,inference(resolution,[status(thm)],[named199,out199,link199])).
fof(link200,axiom,p200 => p201,file('Problems/names.p',link200)).
fof(into200,plain,p200 => n200,introduced(definition)).
fof(out200,plain,n200 => p200,introduced(definition)).
fof(named200,plain,n200,inference(resolution,[status(thm)],[next199,into200])).
fof(next200,plain,p201,inference(resolution,[status(thm)],[named200,out200,link200])).
fof(link201,axiom,p201 => p202,file('Problems/names.p',link201)).
fof(into201,plain,p201 => n201,introduced(definition)).
fof(out201,plain,n201 => p201,introduced(definition)).
fof(named201,plain,n201,inference(resolution,[status(thm)],[next200,into201])).
fof(next201,plain,p202,inference(resolution,[status(thm)],[named201,out201,link201])).
fof(link202,axiom,p202 => p203,file('Problems/names.p',link202)).
fof(into202,plain,p202 => n202,introduced(definition)).
fof(out202,plain,n202 => p202,introduced(definition)).
fof(named202,plain,n202,inference(resolution,[status(thm)],[next201,into202])).
fof(next202,plain,p203,inference(resolution,[status(thm)],[named202,out202,link202])).
fof(link203,axiom,p203 => p204,file('Problems/names.p',link203)).
fof(into203,plain,p203 => n203,introduced(definition)).
fof(out203,plain,n203 => p203,introduced(definition)).
fof(named203,plain,n203,inference(resolution,[status(thm)],[next202,into203])).
fof(next203,plain,p204,inference(resolution,[status(thm)],[named203,out203,link203])).
fof(link204,axiom,p204 => p205,file('Problems/names.p',link204)).
fof(into204,plain,p204 => n204,introduced(definition)).
fof(out204,plain,n204 => p204,introduced(definition)).
fof(named204,plain,n204,inference(resolution,[status(thm)],[next203,into204])).
fof(next204,plain,p205,inference(resolution,[status(thm)],[named204,out204,link204])).
fof(link205,axiom,p205 => p206,file('Problems/names.p',link205)).
fof(into205,plain,p205 => n205,introduced(definition)).
fof(out205,plain,n205 => p205,introduced(definition)).
fof(named205,plain,n205,inference(resolution,[status(thm)],[next204,into205])).
fof(next205,plain,p206,inference(resolution,[status(thm)],[named205,out205,link205])).
fof(link206,axiom,p206 => p207,file('Problems/names.p',link206)).
fof(into206,plain,p206 => n206,introduced(definition)).
fof(out206,plain,n206 => p206,introduced(definition)).
fof(named206,plain,n206,inference(resolution,[status(thm)],[next205,into206])).
fof(next206,plain,p207,inference(resolution,[status(thm)],[named206,out206,link206])).
fof(link207,axiom,p207 => p208,file('Problems/names.p',link207)).
fof(into207,plain,p207 => n207,introduced(definition)).
fof(out207,plain,n207 => p207,introduced(definition)).
fof(named207,plain,n207,inference(resolution,[status(thm)],[next206,into207])).
fof(next207,plain,p208,inference(resolution,[status(thm)],[named207,out207,link207])).
fof(link208,axiom,p208 => p209,file('Problems/names.p',link208)).
fof(into208,plain,p208 => n208,introduced(definition)).
fof(out208,plain,n208 => p208,introduced(definition)).
fof(named208,plain,n208,inference(resolution,[status(thm)],[next207,into208])).
fof(next208,plain,p209,inference(resolution,[status(thm)],[named208,out208,link208])).
fof(link209,axiom,p209 => p210,file('Problems/names.p',link209)).
fof(into209,plain,p209 => n209,introduced(definition)).
fof(out209,plain,n209 => p209,introduced(definition)).
fof(named209,plain,n209,inference(resolution,[status(thm)],[next208,into209])).
fof(next209,plain,p210,inference(resolution,[status(thm)],[named209,out209,link209])).
fof(link210,axiom,p210 => p211,file('Problems/names.p',link210)).
fof(into210,plain,p210 => n210,introduced(definition)).
fof(out210,plain,n210 => p210,introduced(definition)).
fof(named210,plain,n210,inference(resolution,[status(thm)],[next209,into210])).
fof(next210,plain,p211,inference(resolution,[status(thm)],[named210,out210,link210])).
fof(link211,axiom,p211 => p212,file('Problems/names.p',link211)).
fof(into211,plain,p211 => n211,introduced(definition)).
fof(out211,plain,n211 => p211,introduced(definition)).
fof(named211,plain,n211,inference(resolution,[status(thm)],[next210,into211])).
fof(next211,plain,p212,inference(resolution,[status(thm)],[named211,out211,link211])).
fof(link212,axiom,p212 => p213,file('Problems/names.p',link212)).
fof(into212,plain,p212 => n212,introduced(definition)).
fof(out212,plain,n212 => p212,introduced(definition)).
fof(named212,plain,n212,inference(resolution,[status(thm)],[next211,into212])).
fof(next212,plain,p213,inference(resolution,[status(thm)],[named212,out212,link212])).
fof(link213,axiom,p213 => p214,file('Problems/names.p',link213)).
fof(into213,plain,p213 => n213,introduced(definition)).
fof(out213,plain,n213 => p213,introduced(definition)).
fof(named213,plain,n213,inference(resolution,[status(thm)],[next212,into213])).
fof(next213,plain,p214,inference(resolution,[status(thm)],[named213,out213,link213])).
fof(link214,axiom,p214 => p215,file('Problems/names.p',link214)).
fof(into214,plain,p214 => n214,introduced(definition)).
fof(out214,plain,n214 => p214,introduced(definition)).
fof(named214,plain,n214,inference(resolution,[status(thm)],[next213,into214])).
fof(next214,plain,p215,inference(resolution,[status(thm)],[named214,out214,link214])).
fof(link215,axiom,p215 => p216,file('Problems/names.p',link215)).
fof(into215,plain,p215 => n215,introduced(definition)).
fof(out215,plain,n215 => p215,introduced(definition)).
fof(named215,plain,n215,inference(resolution,[status(thm)],[next214,into215])).
fof(next215,plain,p216,inference(resolution,[status(thm)],[named215,out215,link215])).
fof(link216,axiom,p216 => p217,file('Problems/names.p',link216)).
fof(into216,plain,p216 => n216,introduced(definition)).
fof(out216,plain,n216 => p216,introduced(definition)).
fof(named216,plain,n216,inference(resolution,[status(thm)],[next215,into216])).
fof(next216,plain,p217,inference(resolution,[status(thm)],[named216,out216,link216])).
fof(link217,axiom,p217 => p218,file('Problems/names.p',link217)).
fof(into217,plain,p217 => n217,introduced(definition)).
fof(out217,plain,n217 => p217,introduced(definition)).
fof(named217,plain,n217,inference(resolution,[status(thm)],[next216,into217])).
fof(next217,plain,p218,inference(resolution,[status(thm)],[named217,out217,link217])).
fof(link218,axiom,p218 => p219,file('Problems/names.p',link218)).
fof(into218,plain,p218 => n218,introduced(definition)).
fof(out218,plain,n218 => p218,introduced(definition)).
fof(named218,plain,n218,inference(resolution,[status(thm)],[next217,into218])).
fof(next218,plain,p219,inference(resolution,[status(thm)],[named218,out218,link218])).
fof(link219,axiom,p219 => p220,file('Problems/names.p',link219)).
fof(into219,plain,p219 => n219,introduced(definition)).
fof(out219,plain,n219 => p219,introduced(definition)).
fof(named219,plain,n219,inference(resolution,[status(thm)],[next218,into219])).
fof(next219,plain,p220,inference(resolution,[status(thm)],[named219,out219,link219])).
fof(link220,axiom,p220 => p221,file('Problems/names.p',link220)).
fof(into220,plain,p220 => n220,introduced(definition)).
fof(out220,plain,n220 => p220,introduced(definition)).
fof(named220,plain,n220,inference(resolution,[status(thm)],[next219,into220])).
fof(next220,plain,p221,inference(resolution,[status(thm)],[named220,out220,link220])).
fof(link221,axiom,p221 => p222,file('Problems/names.p',link221)).
fof(into221,plain,p221 => n221,introduced(definition)).
fof(out221,plain,n221 => p221,introduced(definition)).
fof(named221,plain,n221,inference(resolution,[status(thm)],[next220,into221])).
fof(next221,plain,p222,inference(resolution,[status(thm)],[named221,out221,link221])).
fof(link222,axiom,p222 => p223,file('Problems/names.p',link222)).
fof(into222,plain,p222 => n222,introduced(definition)).
fof(out222,plain,n222 => p222,introduced(definition)).
fof(named222,plain,n222,inference(resolution,[status(thm)],[next221,into222])).
fof(next222,plain,p223,inference(resolution,[status(thm)],[named222,out222,link222])).
fof(link223,axiom,p223 => p224,file('Problems/names.p',link223)).
fof(into223,plain,p223 => n223,introduced(definition)).
fof(out223,plain,n223 => p223,introduced(definition)).
fof(named223,plain,n223,inference(resolution,[status(thm)],[next222,into223])).
fof(next223,plain,p224,inference(resolution,[status(thm)],[named223,out223,link223])).
fof(link224,axiom,p224 => p225,file('Problems/names.p',link224)).
fof(into224,plain,p224 => n224,introduced(definition)).
fof(out224,plain,n224 => p224,introduced(definition)).
fof(named224,plain,n224,inference(resolution,[status(thm)],[next223,into224])).
fof(next224,plain,p225,inference(resolution,[status(thm)],[named224,out224,link224])).
fof(link225,axiom,p225 => p226,file('Problems/names.p',link225)).
fof(into225,plain,p225 => n225,introduced(definition)).
fof(out225,plain,n225 => p225,introduced(definition)).
fof(named225,plain,n225,inference(resolution,[status(thm)],[next224,into225])).
fof(next225,plain,p226,inference(resolution,[status(thm)],[named225,out225,link225])).
fof(link226,axiom,p226 => p227,file('Problems/names.p',link226)).
fof(into226,plain,p226 => n226,introduced(definition)).
fof(out226,plain,n226 => p226,introduced(definition)).
fof(named226,plain,n226,inference(resolution,[status(thm)],[next225,into226])).
fof(next226,plain,p227,inference(resolution,[status(thm)],[named226,out226,link226])).
fof(link227,axiom,p227 => p228,file('Problems/names.p',link227)).
fof(into227,plain,p227 => n227,introduced(definition)).
fof(out227,plain,n227 => p227,introduced(definition)).
fof(named227,plain,n227,inference(resolution,[status(thm)],[next226,into227])).
fof(next227,plain,p228,inference(resolution,[status(thm)],[named227,out227,link227])).
fof(link228,axiom,p228 => p229,file('Problems/names.p',link228)).
fof(into228,plain,p228 => n228,introduced(definition)).
fof(out228,plain,n228 => p228,introduced(definition)).
fof(named228,plain,n228,inference(resolution,[status(thm)],[next227,into228])).
fof(next228,plain,p229,inference(resolution,[status(thm)],[named228,out228,link228])).
fof(link229,axiom,p229 => p230,file('Problems/names.p',link229)).
fof(into229,plain,p229 => n229,introduced(definition)).
fof(out229,plain,n229 => p229,introduced(definition)).
fof(named229,plain,n229,inference(resolution,[status(thm)],[next228,into229])).
fof(next229,plain,p230,inference(resolution,[status(thm)],[named229,out229,link229])).
fof(link230,axiom,p230 => p231,file('Problems/names.p',link230)).
fof(into230,plain,p230 => n230,introduced(definition)).
fof(out230,plain,n230 => p230,introduced(definition)).
fof(named230,plain,n230,inference(resolution,[status(thm)],[next229,into230])).
fof(next230,plain,p231,inference(resolution,[status(thm)],[named230,out230,link230])).
fof(link231,axiom,p231 => p232,file('Problems/names.p',link231)).
fof(into231,plain,p231 => n231,introduced(definition)).
fof(out231,plain,n231 => p231,introduced(definition)).
fof(named231,plain,n231,inference(resolution,[status(thm)],[next230,into231])).
fof(next231,plain,p232,inference(resolution,[status(thm)],[named231,out231,link231])).
fof(link232,axiom,p232 => p233,file('Problems/names.p',link232)).
fof(into232,plain,p232 => n232,introduced(definition)).
fof(out232,plain,n232 => p232,introduced(definition)).
fof(named232,plain,n232,inference(resolution,[status(thm)],[next231,into232])).
fof(next232,plain,p233,inference(resolution,[status(thm)],[named232,out232,link232])).
fof(link233,axiom,p233 => p234,file('Problems/names.p',link233)).
fof(into233,plain,p233 => n233,introduced(definition)).
fof(out233,plain,n233 => p233,introduced(definition)).
fof(named233,plain,n233,inference(resolution,[status(thm)],[next232,into233])).
fof(next233,plain,p234,inference(resolution,[status(thm)],[named233,out233,link233])).
fof(link234,axiom,p234 => p235,file('Problems/names.p',link234)).
fof(into234,plain,p234 => n234,introduced(definition)).
fof(out234,plain,n234 => p234,introduced(definition)).
fof(named234,plain,n234,inference(resolution,[status(thm)],[next233,into234])).
fof(next234,plain,p235,inference(resolution,[status(thm)],[named234,out234,link234])).
fof(link235,axiom,p235 => p236,file('Problems/names.p',link235)).
fof(into235,plain,p235 => n235,introduced(definition)).
fof(out235,plain,n235 => p235,introduced(definition)).
fof(named235,plain,n235,inference(resolution,[status(thm)],[next234,into235])).
fof(next235,plain,p236,inference(resolution,[status(thm)],[named235,out235,link235])).
fof(link236,axiom,p236 => p237,file('Problems/names.p',link236)).
fof(into236,plain,p236 => n236,introduced(definition)).
fof(out236,plain,n236 => p236,introduced(definition)).
fof(named236,plain,n236,inference(resolution,[status(thm)],[next235,into236])).
fof(next236,plain,p237,inference(resolution,[status(thm)],[named236,out236,link236])).
fof(link237,axiom,p237 => p238,file('Problems/names.p',link237)).
fof(into237,plain,p237 => n237,introduced(definition)).
fof(out237,plain,n237 => p237,introduced(definition)).
fof(named237,plain,n237,inference(resolution,[status(thm)],[next236,into237])).
fof(next237,plain,p238,inference(resolution,[status(thm)],[named237,out237,link237])).
fof(link238,axiom,p238 => p239,file('Problems/names.p',link238)).
fof(into238,plain,p238 => n238,introduced(definition)).
fof(out238,plain,n238 => p238,introduced(definition)).
fof(named238,plain,n238,inference(resolution,[status(thm)],[next237,into238])).
fof(next238,plain,p239,inference(resolution,[status(thm)],[named238,out238,link238])).
fof(link239,axiom,p239 => p240,file('Problems/names.p',link239)).
fof(into239,plain,p239 => n239,introduced(definition)).
fof(out239,plain,n239 => p239,introduced(definition)).
fof(named239,plain,n239,inference(resolution,[status(thm)],[next238,into239])).
fof(next239,plain,p240,inference(resolution,[status(thm)],[named239,out239,link239])).
fof(link240,axiom,p240 => p241,file('Problems/names.p',link240)).
fof(into240,plain,p240 => n240,introduced(definition)).
fof(out240,plain,n240 => p240,introduced(definition)).
fof(named240,plain,n240,inference(resolution,[status(thm)],[next239,into240])).
fof(next240,plain,p241,inference(resolution,[status(thm)],[named240,out240,link240])).
fof(link241,axiom,p241 => p242,file('Problems/names.p',link241)).
fof(into241,plain,p241 => n241,introduced(definition)).
fof(out241,plain,n241 => p241,introduced(definition)).
fof(named241,plain,n241,inference(resolution,[status(thm)],[next240,into241])).
fof(next241,plain,p242,inference(resolution,[status(thm)],[named241,out241,link241])).
fof(link242,axiom,p242 => p243,file('Problems/names.p',link242)).
fof(into242,plain,p242 => n242,introduced(definition)).
fof(out242,plain,n242 => p242,introduced(definition)).
fof(named242,plain,n242,inference(resolution,[status(thm)],[next241,into242])).
fof(next242,plain,p243,inference(resolution,[status(thm)],[named242,out242,link242])).
fof(link243,axiom,p243 => p244,file('Problems/names.p',link243)).
fof(into243,plain,p243 => n243,introduced(definition)).
fof(out243,plain,n243 => p243,introduced(definition)).
fof(named243,plain,n243,inference(resolution,[status(thm)],[next242,into243])).
fof(next243,plain,p244,inference(resolution,[status(thm)],[named243,out243,link243])).
fof(link244,axiom,p244 => p245,file('Problems/names.p',link244)).
fof(into244,plain,p244 => n244,introduced(definition)).
fof(out244,plain,n244 => p244,introduced(definition)).
fof(named244,plain,n244,inference(resolution,[status(thm)],[next243,into244])).
fof(next244,plain,p245,inference(resolution,[status(thm)],[named244,out244,link244])).
fof(link245,axiom,p245 => p246,file('Problems/names.p',link245)).
fof(into245,plain,p245 => n245,introduced(definition)).
fof(out245,plain,n245 => p245,introduced(definition)).
fof(named245,plain,n245,inference(resolution,[status(thm)],[next244,into245])).
fof(next245,plain,p246,inference(resolution,[status(thm)],[named245,out245,link245])).
fof(link246,axiom,p246 => p247,file('Problems/names.p',link246)).
fof(into246,plain,p246 => n246,introduced(definition)).
fof(out246,plain,n246 => p246,introduced(definition)).
fof(named246,plain,n246,inference(resolution,[status(thm)],[next245,into246])).
fof(next246,plain,p247,inference(resolution,[status(thm)],[named246,out246,link246])).
fof(link247,axiom,p247 => p248,file('Problems/names.p',link247)).
fof(into247,plain,p247 => n247,introduced(definition)).
fof(out247,plain,n247 => p247,introduced(definition)).
fof(named247,plain,n247,inference(resolution,[status(thm)],[next246,into247])).
fof(next247,plain,p248,inference(resolution,[status(thm)],[named247,out247,link247])).
fof(link248,axiom,p248 => p249,file('Problems/names.p',link248)).
fof(into248,plain,p248 => n248,introduced(definition)).
fof(out248,plain,n248 => p248,introduced(definition)).
fof(named248,plain,n248,inference(resolution,[status(thm)],[next247,into248])).
fof(next248,plain,p249,inference(resolution,[status(thm)],[named248,out248,link248])).
fof(link249,axiom,p249 => p250,file('Problems/names.p',link249)).
fof(into249,plain,p249 => n249,introduced(definition)).
fof(out249,plain,n249 => p249,introduced(definition)).
fof(named249,plain,n249,inference(resolution,[status(thm)],[next248,into249])).
fof(next249,plain,p250,inference(resolution,[status(thm)],[named249,out249,link249])).
fof(link250,axiom,p250 => p251,file('Problems/names.p',link250)).
fof(into250,plain,p250 => n250,introduced(definition)).
fof(out250,plain,n250 => p250,introduced(definition)).
fof(named250,plain,n250,inference(resolution,[status(thm)],[next249,into250])).
fof(next250,plain,p251,inference(resolution,[status(thm)],[named250,out250,link250])).
fof(link251,axiom,p251 => p252,file('Problems/names.p',link251)).
fof(into251,plain,p251 => n251,introduced(definition)).
fof(out251,plain,n251 => p251,introduced(definition)).
fof(named251,plain,n251,inference(resolution,[status(thm)],[next250,into251])).
fof(next251,plain,p252,inference(resolution,[status(thm)],[named251,out251,link251])).
fof(link252,axiom,p252 => p253,file('Problems/names.p',link252)).
fof(into252,plain,p252 => n252,introduced(definition)).
fof(out252,plain,n252 => p252,introduced(definition)).
fof(named252,plain,n252,inference(resolution,[status(thm)],[next251,into252])).
fof(next252,plain,p253,inference(resolution,[status(thm)],[named252,out252,link252])).
fof(link253,axiom,p253 => p254,file('Problems/names.p',link253)).
fof(into253,plain,p253 => n253,introduced(definition)).
fof(out253,plain,n253 => p253,introduced(definition)).
fof(named253,plain,n253,inference(resolution,[status(thm)],[next252,into253])).
fof(next253,plain,p254,inference(resolution,[status(thm)],[named253,out253,link253])).
fof(link254,axiom,p254 => p255,file('Problems/names.p',link254)).
fof(into254,plain,p254 => n254,introduced(definition)).
fof(out254,plain,n254 => p254,introduced(definition)).
fof(named254,plain,n254,inference(resolution,[status(thm)],[next253,into254])).
fof(next254,plain,p255,inference(resolution,[status(thm)],[named254,out254,link254])).
fof(link255,axiom,p255 => p256,file('Problems/names.p',link255)).
fof(into255,plain,p255 => n255,introduced(definition)).
fof(out255,plain,n255 => p255,introduced(definition)).
fof(named255,plain,n255,inference(resolution,[status(thm)],[next254,into255])).
fof(next255,plain,p256,inference(resolution,[status(thm)],[named255,out255,link255])).
fof(link256,axiom,p256 => p257,file('Problems/names.p',link256)).
fof(into256,plain,p256 => n256,introduced(definition)).
fof(out256,plain,n256 => p256,introduced(definition)).
fof(named256,plain,n256,inference(resolution,[status(thm)],[next255,into256])).
fof(next256,plain,p257,inference(resolution,[status(thm)],[named256,out256,link256])).
fof(link257,axiom,p257 => p258,file('Problems/names.p',link257)).
fof(into257,plain,p257 => n257,introduced(definition)).
fof(out257,plain,n257 => p257,introduced(definition)).
fof(named257,plain,n257,inference(resolution,[status(thm)],[next256,into257])).
fof(next257,plain,p258,inference(resolution,[status(thm)],[named257,out257,link257])).
fof(link258,axiom,p258 => p259,file('Problems/names.p',link258)).
fof(into258,plain,p258 => n258,introduced(definition)).
fof(out258,plain,n258 => p258,introduced(definition)).
fof(named258,plain,n258,inference(resolution,[status(thm)],[next257,into258])).
fof(next258,plain,p259,inference(resolution,[status(thm)],[named258,out258,link258])).
fof(link259,axiom,p259 => p260,file('Problems/names.p',link259)).
fof(into259,plain,p259 => n259,introduced(definition)).
fof(out259,plain,n259 => p259,introduced(definition)).
fof(named259,plain,n259,inference(resolution,[status(thm)],[next258,into259])).
fof(next259,plain,p260,inference(resolution,[status(thm)],[named259,out259,link259])).
fof(link260,axiom,p260 => p261,file('Problems/names.p',link260)).
fof(into260,plain,p260 => n260,introduced(definition)).
fof(out260,plain,n260 => p260,introduced(definition)).
fof(named260,plain,n260,inference(resolution,[status(thm)],[next259,into260])).
fof(next260,plain,p261,inference(resolution,[status(thm)],[named260,out260,link260])).
fof(link261,axiom,p261 => p262,file('Problems/names.p',link261)).
fof(into261,plain,p261 => n261,introduced(definition)).
fof(out261,plain,n261 => p261,introduced(definition)).
fof(named261,plain,n261,inference(resolution,[status(thm)],[next260,into261])).
fof(next261,plain,p262,inference(resolution,[status(thm)],[named261,out261,link261])).
fof(link262,axiom,p262 => p263,file('Problems/names.p',link262)).
fof(into262,plain,p262 => n262,introduced(definition)).
fof(out262,plain,n262 => p262,introduced(definition)).
fof(named262,plain,n262,inference(resolution,[status(thm)],[next261,into262])).
fof(next262,plain,p263,inference(resolution,[status(thm)],[named262,out262,link262])).
fof(link263,axiom,p263 => p264,file('Problems/names.p',link263)).
fof(into263,plain,p263 => n263,introduced(definition)).
fof(out263,plain,n263 => p263,introduced(definition)).
fof(named263,plain,n263,inference(resolution,[status(thm)],[next262,into263])).
fof(next263,plain,p264,inference(resolution,[status(thm)],[named263,out263,link263])).
fof(link264,axiom,p264 => p265,file('Problems/names.p',link264)).
fof(into264,plain,p264 => n264,introduced(definition)).
fof(out264,plain,n264 => p264,introduced(definition)).
fof(named264,plain,n264,inference(resolution,[status(thm)],[next263,into264])).
fof(next264,plain,p265,inference(resolution,[status(thm)],[named264,out264,link264])).
fof(link265,axiom,p265 => p266,file('Problems/names.p',link265)).
fof(into265,plain,p265 => n265,introduced(definition)).
fof(out265,plain,n265 => p265,introduced(definition)).
fof(named265,plain,n265,inference(resolution,[status(thm)],[next264,into265])).
fof(next265,plain,p266,inference(resolution,[status(thm)],[named265,out265,link265])).
fof(link266,axiom,p266 => p267,file('Problems/names.p',link266)).
fof(into266,plain,p266 => n266,introduced(definition)).
fof(out266,plain,n266 => p266,introduced(definition)).
fof(named266,plain,n266,inference(resolution,[status(thm)],[next265,into266])).
fof(next266,plain,p267,inference(resolution,[status(thm)],[named266,out266,link266])).
fof(link267,axiom,p267 => p268,file('Problems/names.p',link267)).
fof(into267,plain,p267 => n267,introduced(definition)).
fof(out267,plain,n267 => p267,introduced(definition)).
fof(named267,plain,n267,inference(resolution,[status(thm)],[next266,into267])).
fof(next267,plain,p268,inference(resolution,[status(thm)],[named267,out267,link267])).
fof(link268,axiom,p268 => p269,file('Problems/names.p',link268)).
fof(into268,plain,p268 => n268,introduced(definition)).
fof(out268,plain,n268 => p268,introduced(definition)).
fof(named268,plain,n268,inference(resolution,[status(thm)],[next267,into268])).
fof(next268,plain,p269,inference(resolution,[status(thm)],[named268,out268,link268])).
fof(link269,axiom,p269 => p270,file('Problems/names.p',link269)).
fof(into269,plain,p269 => n269,introduced(definition)).
fof(out269,plain,n269 => p269,introduced(definition)).
fof(named269,plain,n269,inference(resolution,[status(thm)],[next268,into269])).
fof(next269,plain,p270,inference(resolution,[status(thm)],[named269,out269,link269])).
fof(link270,axiom,p270 => p271,file('Problems/names.p',link270)).
fof(into270,plain,p270 => n270,introduced(definition)).
fof(out270,plain,n270 => p270,introduced(definition)).
fof(named270,plain,n270,inference(resolution,[status(thm)],[next269,into270])).
fof(next270,plain,p271,inference(resolution,[status(thm)],[named270,out270,link270])).
fof(link271,axiom,p271 => p272,file('Problems/names.p',link271)).
fof(into271,plain,p271 => n271,introduced(definition)).
fof(out271,plain,n271 => p271,introduced(definition)).
fof(named271,plain,n271,inference(resolution,[status(thm)],[next270,into271])).
fof(next271,plain,p272,inference(resolution,[status(thm)],[named271,out271,link271])).
fof(link272,axiom,p272 => p273,file('Problems/names.p',link272)).
fof(into272,plain,p272 => n272,introduced(definition)).
fof(out272,plain,n272 => p272,introduced(definition)).
fof(named272,plain,n272,inference(resolution,[status(thm)],[next271,into272])).
fof(next272,plain,p273,inference(resolution,[status(thm)],[named272,out272,link272])).
fof(link273,axiom,p273 => p274,file('Problems/names.p',link273)).
fof(into273,plain,p273 => n273,introduced(definition)).
fof(out273,plain,n273 => p273,introduced(definition)).
fof(named273,plain,n273,inference(resolution,[status(thm)],[next272,into273])).
fof(next273,plain,p274,inference(resolution,[status(thm)],[named273,out273,link273])).
fof(link274,axiom,p274 => p275,file('Problems/names.p',link274)).
fof(into274,plain,p274 => n274,introduced(definition)).
fof(out274,plain,n274 => p274,introduced(definition)).
fof(named274,plain,n274,inference(resolution,[status(thm)],[next273,into274])).
fof(next274,plain,p275,inference(resolution,[status(thm)],[named274,out274,link274])).
fof(link275,axiom,p275 => p276,file('Problems/names.p',link275)).
fof(into275,plain,p275 => n275,introduced(definition)).
fof(out275,plain,n275 => p275,introduced(definition)).
fof(named275,plain,n275,inference(resolution,[status(thm)],[next274,into275])).
fof(next275,plain,p276,inference(resolution,[status(thm)],[named275,out275,link275])).
fof(link276,axiom,p276 => p277,file('Problems/names.p',link276)).
fof(into276,plain,p276 => n276,introduced(definition)).
fof(out276,plain,n276 => p276,introduced(definition)).
fof(named276,plain,n276,inference(resolution,[status(thm)],[next275,into276])).
fof(next276,plain,p277,inference(resolution,[status(thm)],[named276,out276,link276])).
fof(link277,axiom,p277 => p278,file('Problems/names.p',link277)).
fof(into277,plain,p277 => n277,introduced(definition)).
fof(out277,plain,n277 => p277,introduced(definition)).
fof(named277,plain,n277,inference(resolution,[status(thm)],[next276,into277])).
fof(next277,plain,p278,inference(resolution,[status(thm)],[named277,out277,link277])).
fof(link278,axiom,p278 => p279,file('Problems/names.p',link278)).
fof(into278,plain,p278 => n278,introduced(definition)).
fof(out278,plain,n278 => p278,introduced(definition)).
fof(named278,plain,n278,inference(resolution,[status(thm)],[next277,into278])).
fof(next278,plain,p279,inference(resolution,[status(thm)],[named278,out278,link278])).
fof(link279,axiom,p279 => p280,file('Problems/names.p',link279)).
fof(into279,plain,p279 => n279,introduced(definition)).
fof(out279,plain,n279 => p279,introduced(definition)).
fof(named279,plain,n279,inference(resolution,[status(thm)],[next278,into279])).
fof(next279,plain,p280,inference(resolution,[status(thm)],[named279,out279,link279])).
fof(link280,axiom,p280 => p281,file('Problems/names.p',link280)).
fof(into280,plain,p280 => n280,introduced(definition)).
fof(out280,plain,n280 => p280,introduced(definition)).
fof(named280,plain,n280,inference(resolution,[status(thm)],[next279,into280])).
fof(next280,plain,p281,inference(resolution,[status(thm)],[named280,out280,link280])).
fof(link281,axiom,p281 => p282,file('Problems/names.p',link281)).
fof(into281,plain,p281 => n281,introduced(definition)).
fof(out281,plain,n281 => p281,introduced(definition)).
fof(named281,plain,n281,inference(resolution,[status(thm)],[next280,into281])).
fof(next281,plain,p282,inference(resolution,[status(thm)],[named281,out281,link281])).
fof(link282,axiom,p282 => p283,file('Problems/names.p',link282)).
fof(into282,plain,p282 => n282,introduced(definition)).
fof(out282,plain,n282 => p282,introduced(definition)).
fof(named282,plain,n282,inference(resolution,[status(thm)],[next281,into282])).
fof(next282,plain,p283,inference(resolution,[status(thm)],[named282,out282,link282])).
fof(link283,axiom,p283 => p284,file('Problems/names.p',link283)).
fof(into283,plain,p283 => n283,introduced(definition)).
fof(out283,plain,n283 => p283,introduced(definition)).
fof(named283,plain,n283,inference(resolution,[status(thm)],[next282,into283])).
fof(next283,plain,p284,inference(resolution,[status(thm)],[named283,out283,link283])).
fof(link284,axiom,p284 => p285,file('Problems/names.p',link284)).
fof(into284,plain,p284 => n284,introduced(definition)).
fof(out284,plain,n284 => p284,introduced(definition)).
fof(named284,plain,n284,inference(resolution,[status(thm)],[next283,into284])).
fof(next284,plain,p285,inference(resolution,[status(thm)],[named284,out284,link284])).
fof(link285,axiom,p285 => p286,file('Problems/names.p',link285)).
fof(into285,plain,p285 => n285,introduced(definition)).
fof(out285,plain,n285 => p285,introduced(definition)).
fof(named285,plain,n285,inference(resolution,[status(thm)],[next284,into285])).
fof(next285,plain,p286,inference(resolution,[status(thm)],[named285,out285,link285])).
fof(link286,axiom,p286 => p287,file('Problems/names.p',link286)).
fof(into286,plain,p286 => n286,introduced(definition)).
fof(out286,plain,n286 => p286,introduced(definition)).
fof(named286,plain,n286,inference(resolution,[status(thm)],[next285,into286])).
fof(next286,plain,p287,inference(resolution,[status(thm)],[named286,out286,link286])).
fof(link287,axiom,p287 => p288,file('Problems/names.p',link287)).
fof(into287,plain,p287 => n287,introduced(definition)).
fof(out287,plain,n287 => p287,introduced(definition)).
fof(named287,plain,n287,inference(resolution,[status(thm)],[next286,into287])).
fof(next287,plain,p288,inference(resolution,[status(thm)],[named287,out287,link287])).
fof(link288,axiom,p288 => p289,file('Problems/names.p',link288)).
fof(into288,plain,p288 => n288,introduced(definition)).
fof(out288,plain,n288 => p288,introduced(definition)).
fof(named288,plain,n288,inference(resolution,[status(thm)],[next287,into288])).
fof(next288,plain,p289,inference(resolution,[status(thm)],[named288,out288,link288])).
fof(link289,axiom,p289 => p290,file('Problems/names.p',link289)).
fof(into289,plain,p289 => n289,introduced(definition)).
fof(out289,plain,n289 => p289,introduced(definition)).
fof(named289,plain,n289,inference(resolution,[status(thm)],[next288,into289])).
fof(next289,plain,p290,inference(resolution,[status(thm)],[named289,out289,link289])).
fof(link290,axiom,p290 => p291,file('Problems/names.p',link290)).
fof(into290,plain,p290 => n290,introduced(definition)).
fof(out290,plain,n290 => p290,introduced(definition)).
fof(named290,plain,n290,inference(resolution,[status(thm)],[next289,into290])).
fof(next290,plain,p291,inference(resolution,[status(thm)],[named290,out290,link290])).
fof(link291,axiom,p291 => p292,file('Problems/names.p',link291)).
fof(into291,plain,p291 => n291,introduced(definition)).
fof(out291,plain,n291 => p291,introduced(definition)).
fof(named291,plain,n291,inference(resolution,[status(thm)],[next290,into291])).
fof(next291,plain,p292,inference(resolution,[status(thm)],[named291,out291,link291])).
fof(link292,axiom,p292 => p293,file('Problems/names.p',link292)).
fof(into292,plain,p292 => n292,introduced(definition)).
fof(out292,plain,n292 => p292,introduced(definition)).
fof(named292,plain,n292,inference(resolution,[status(thm)],[next291,into292])).
fof(next292,plain,p293,inference(resolution,[status(thm)],[named292,out292,link292])).
fof(link293,axiom,p293 => p294,file('Problems/names.p',link293)).
fof(into293,plain,p293 => n293,introduced(definition)).
fof(out293,plain,n293 => p293,introduced(definition)).
fof(named293,plain,n293,inference(resolution,[status(thm)],[next292,into293])).
fof(next293,plain,p294,inference(resolution,[status(thm)],[named293,out293,link293])).
fof(link294,axiom,p294 => p295,file('Problems/names.p',link294)).
fof(into294,plain,p294 => n294,introduced(definition)).
fof(out294,plain,n294 => p294,introduced(definition)).
fof(named294,plain,n294,inference(resolution,[status(thm)],[next293,into294])).
fof(next294,plain,p295,inference(resolution,[status(thm)],[named294,out294,link294])).
fof(link295,axiom,p295 => p296,file('Problems/names.p',link295)).
fof(into295,plain,p295 => n295,introduced(definition)).
fof(out295,plain,n295 => p295,introduced(definition)).
fof(named295,plain,n295,inference(resolution,[status(thm)],[next294,into295])).
fof(next295,plain,p296,inference(resolution,[status(thm)],[named295,out295,link295])).
fof(link296,axiom,p296 => p297,file('Problems/names.p',link296)).
fof(into296,plain,p296 => n296,introduced(definition)).
fof(out296,plain,n296 => p296,introduced(definition)).
fof(named296,plain,n296,inference(resolution,[status(thm)],[next295,into296])).
fof(next296,plain,p297,inference(resolution,[status(thm)],[named296,out296,link296])).
fof(link297,axiom,p297 => p298,file('Problems/names.p',link297)).
fof(into297,plain,p297 => n297,introduced(definition)).
fof(out297,plain,n297 => p297,introduced(definition)).
fof(named297,plain,n297,inference(resolution,[status(thm)],[next296,into297])).
fof(next297,plain,p298,inference(resolution,[status(thm)],[named297,out297,link297])).
fof(link298,axiom,p298 => p299,file('Problems/names.p',link298)).
fof(into298,plain,p298 => n298,introduced(definition)).
fof(out298,plain,n298 => p298,introduced(definition)).
fof(named298,plain,n298,inference(resolution,[status(thm)],[next297,into298])).
fof(next298,plain,p299,inference(resolution,[status(thm)],[named298,out298,link298])).
fof(link299,axiom,p299 => p300,file('Problems/names.p',link299)).
fof(into299,plain,p299 => n299,introduced(definition)).
fof(out299,plain,n299 => p299,introduced(definition)).
fof(named299,plain,n299,inference(resolution,[status(thm)],[next298,into299])).
fof(next299,plain,p300,inference(resolution,[status(thm)],[named299,out299,link299])).
fof(link300,axiom,p300 => p301,file('Problems/names.p',link300)).
fof(into300,plain,p300 => n300,introduced(definition)).
fof(out300,plain,n300 => p300,introduced(definition)).
fof(named300,plain,n300,inference(resolution,[status(thm)],[next299,into300])).
fof(next300,plain,p301,inference(resolution,[status(thm)],[named300,out300,link300])).
fof(link301,axiom,p301 => p302,file('Problems/names.p',link301)).
fof(into301,plain,p301 => n301,introduced(definition)).
fof(out301,plain,n301 => p301,introduced(definition)).
fof(named301,plain,n301,inference(resolution,[status(thm)],[next300,into301])).
fof(next301,plain,p302,inference(resolution,[status(thm)],[named301,out301,link301])).
fof(link302,axiom,p302 => p303,file('Problems/names.p',link302)).
fof(into302,plain,p302 => n302,introduced(definition)).
fof(out302,plain,n302 => p302,introduced(definition)).
fof(named302,plain,n302,inference(resolution,[status(thm)],[next301,into302])).
fof(next302,plain,p303,inference(resolution,[status(thm)],[named302,out302,link302])).
fof(link303,axiom,p303 => p304,file('Problems/names.p',link303)).
fof(into303,plain,p303 => n303,introduced(definition)).
fof(out303,plain,n303 => p303,introduced(definition)).
fof(named303,plain,n303,inference(resolution,[status(thm)],[next302,into303])).
fof(next303,plain,p304,inference(resolution,[status(thm)],[named303,out303,link303])).
fof(link304,axiom,p304 => p305,file('Problems/names.p',link304)).
fof(into304,plain,p304 => n304,introduced(definition)).
fof(out304,plain,n304 => p304,introduced(definition)).
fof(named304,plain,n304,inference(resolution,[status(thm)],[next303,into304])).
fof(next304,plain,p305,inference(resolution,[status(thm)],[named304,out304,link304])).
fof(link305,axiom,p305 => p306,file('Problems/names.p',link305)).
fof(into305,plain,p305 => n305,introduced(definition)).
fof(out305,plain,n305 => p305,introduced(definition)).
fof(named305,plain,n305,inference(resolution,[status(thm)],[next304,into305])).
fof(next305,plain,p306,inference(resolution,[status(thm)],[named305,out305,link305])).
fof(link306,axiom,p306 => p307,file('Problems/names.p',link306)).
fof(into306,plain,p306 => n306,introduced(definition)).
fof(out306,plain,n306 => p306,introduced(definition)).
fof(named306,plain,n306,inference(resolution,[status(thm)],[next305,into306])).
fof(next306,plain,p307,inference(resolution,[status(thm)],[named306,out306,link306])).
fof(link307,axiom,p307 => p308,file('Problems/names.p',link307)).
fof(into307,plain,p307 => n307,introduced(definition)).
fof(out307,plain,n307 => p307,introduced(definition)).
fof(named307,plain,n307,inference(resolution,[status(thm)],[next306,into307])).
fof(next307,plain,p308,inference(resolution,[status(thm)],[named307,out307,link307])).
fof(link308,axiom,p308 => p309,file('Problems/names.p',link308)).
fof(into308,plain,p308 => n308,introduced(definition)).
fof(out308,plain,n308 => p308,introduced(definition)).
fof(named308,plain,n308,inference(resolution,[status(thm)],[next307,into308])).
fof(next308,plain,p309,inference(resolution,[status(thm)],[named308,out308,link308])).
fof(link309,axiom,p309 => p310,file('Problems/names.p',link309)).
fof(into309,plain,p309 => n309,introduced(definition)).
fof(out309,plain,n309 => p309,introduced(definition)).
fof(named309,plain,n309,inference(resolution,[status(thm)],[next308,into309])).
fof(next309,plain,p310,inference(resolution,[status(thm)],[named309,out309,link309])).
fof(link310,axiom,p310 => p311,file('Problems/names.p',link310)).
fof(into310,plain,p310 => n310,introduced(definition)).
fof(out310,plain,n310 => p310,introduced(definition)).
fof(named310,plain,n310,inference(resolution,[status(thm)],[next309,into310])).
fof(next310,plain,p311,inference(resolution,[status(thm)],[named310,out310,link310])).
fof(link311,axiom,p311 => p312,file('Problems/names.p',link311)).
fof(into311,plain,p311 => n311,introduced(definition)).
fof(out311,plain,n311 => p311,introduced(definition)).
fof(named311,plain,n311,inference(resolution,[status(thm)],[next310,into311])).
fof(next311,plain,p312,inference(resolution,[status(thm)],[named311,out311,link311])).
fof(link312,axiom,p312 => p313,file('Problems/names.p',link312)).
fof(into312,plain,p312 => n312,introduced(definition)).
fof(out312,plain,n312 => p312,introduced(definition)).
fof(named312,plain,n312,inference(resolution,[status(thm)],[next311,into312])).
fof(next312,plain,p313,inference(resolution,[status(thm)],[named312,out312,link312])).
fof(link313,axiom,p313 => p314,file('Problems/names.p',link313)).
fof(into313,plain,p313 => n313,introduced(definition)).
fof(out313,plain,n313 => p313,introduced(definition)).
fof(named313,plain,n313,inference(resolution,[status(thm)],[next312,into313])).
fof(next313,plain,p314,inference(resolution,[status(thm)],[named313,out313,link313])).
fof(link314,axiom,p314 => p315,file('Problems/names.p',link314)).
fof(into314,plain,p314 => n314,introduced(definition)).
fof(out314,plain,n314 => p314,introduced(definition)).
fof(named314,plain,n314,inference(resolution,[status(thm)],[next313,into314])).
fof(next314,plain,p315,inference(resolution,[status(thm)],[named314,out314,link314])).
fof(link315,axiom,p315 => p316,file('Problems/names.p',link315)).
fof(into315,plain,p315 => n315,introduced(definition)).
fof(out315,plain,n315 => p315,introduced(definition)).
fof(named315,plain,n315,inference(resolution,[status(thm)],[next314,into315])).
fof(next315,plain,p316,inference(resolution,[status(thm)],[named315,out315,link315])).
fof(link316,axiom,p316 => p317,file('Problems/names.p',link316)).
fof(into316,plain,p316 => n316,introduced(definition)).
fof(out316,plain,n316 => p316,introduced(definition)).
fof(named316,plain,n316,inference(resolution,[status(thm)],[next315,into316])).
fof(next316,plain,p317,inference(resolution,[status(thm)],[named316,out316,link316])).
fof(link317,axiom,p317 => p318,file('Problems/names.p',link317)).
fof(into317,plain,p317 => n317,introduced(definition)).
fof(out317,plain,n317 => p317,introduced(definition)).
fof(named317,plain,n317,inference(resolution,[status(thm)],[next316,into317])).
fof(next317,plain,p318,inference(resolution,[status(thm)],[named317,out317,link317])).
fof(link318,axiom,p318 => p319,file('Problems/names.p',link318)).
fof(into318,plain,p318 => n318,introduced(definition)).
fof(out318,plain,n318 => p318,introduced(definition)).
fof(named318,plain,n318,inference(resolution,[status(thm)],[next317,into318])).
fof(next318,plain,p319,inference(resolution,[status(thm)],[named318,out318,link318])).
fof(link319,axiom,p319 => p320,file('Problems/names.p',link319)).
fof(into319,plain,p319 => n319,introduced(definition)).
fof(out319,plain,n319 => p319,introduced(definition)).
fof(named319,plain,n319,inference(resolution,[status(thm)],[next318,into319])).
fof(next319,plain,p320,inference(resolution,[status(thm)],[named319,out319,link319])).
fof(link320,axiom,p320 => p321,file('Problems/names.p',link320)).
fof(into320,plain,p320 => n320,introduced(definition)).
fof(out320,plain,n320 => p320,introduced(definition)).
fof(named320,plain,n320,inference(resolution,[status(thm)],[next319,into320])).
fof(next320,plain,p321,inference(resolution,[status(thm)],[named320,out320,link320])).
fof(link321,axiom,p321 => p322,file('Problems/names.p',link321)).
fof(into321,plain,p321 => n321,introduced(definition)).
fof(out321,plain,n321 => p321,introduced(definition)).
fof(named321,plain,n321,inference(resolution,[status(thm)],[next320,into321])).
fof(next321,plain,p322,inference(resolution,[status(thm)],[named321,out321,link321])).
fof(link322,axiom,p322 => p323,file('Problems/names.p',link322)).
fof(into322,plain,p322 => n322,introduced(definition)).
fof(out322,plain,n322 => p322,introduced(definition)).
fof(named322,plain,n322,inference(resolution,[status(thm)],[next321,into322])).
fof(next322,plain,p323,inference(resolution,[status(thm)],[named322,out322,link322])).
fof(link323,axiom,p323 => p324,file('Problems/names.p',link323)).
fof(into323,plain,p323 => n323,introduced(definition)).
fof(out323,plain,n323 => p323,introduced(definition)).
fof(named323,plain,n323,inference(resolution,[status(thm)],[next322,into323])).
fof(next323,plain,p324,inference(resolution,[status(thm)],[named323,out323,link323])).
fof(link324,axiom,p324 => p325,file('Problems/names.p',link324)).
fof(into324,plain,p324 => n324,introduced(definition)).
fof(out324,plain,n324 => p324,introduced(definition)).
fof(named324,plain,n324,inference(resolution,[status(thm)],[next323,into324])).
fof(next324,plain,p325,inference(resolution,[status(thm)],[named324,out324,link324])).
fof(link325,axiom,p325 => p326,file('Problems/names.p',link325)).
fof(into325,plain,p325 => n325,introduced(definition)).
fof(out325,plain,n325 => p325,introduced(definition)).
fof(named325,plain,n325,inference(resolution,[status(thm)],[next324,into325])).
fof(next325,plain,p326,inference(resolution,[status(thm)],[named325,out325,link325])).
fof(link326,axiom,p326 => p327,file('Problems/names.p',link326)).
fof(into326,plain,p326 => n326,introduced(definition)).
fof(out326,plain,n326 => p326,introduced(definition)).
fof(named326,plain,n326,inference(resolution,[status(thm)],[next325,into326])).
fof(next326,plain,p327,inference(resolution,[status(thm)],[named326,out326,link326])).
fof(link327,axiom,p327 => p328,file('Problems/names.p',link327)).
fof(into327,plain,p327 => n327,introduced(definition)).
fof(out327,plain,n327 => p327,introduced(definition)).
fof(named327,plain,n327,inference(resolution,[status(thm)],[next326,into327])).
fof(next327,plain,p328,inference(resolution,[status(thm)],[named327,out327,link327])).
fof(link328,axiom,p328 => p329,file('Problems/names.p',link328)).
fof(into328,plain,p328 => n328,introduced(definition)).
fof(out328,plain,n328 => p328,introduced(definition)).
fof(named328,plain,n328,inference(resolution,[status(thm)],[next327,into328])).
fof(next328,plain,p329,inference(resolution,[status(thm)],[named328,out328,link328])).
fof(link329,axiom,p329 => p330,file('Problems/names.p',link329)).
fof(into329,plain,p329 => n329,introduced(definition)).
fof(out329,plain,n329 => p329,introduced(definition)).
fof(named329,plain,n329,inference(resolution,[status(thm)],[next328,into329])).
fof(next329,plain,p330,inference(resolution,[status(thm)],[named329,out329,link329])).
fof(link330,axiom,p330 => p331,file('Problems/names.p',link330)).
fof(into330,plain,p330 => n330,introduced(definition)).
fof(out330,plain,n330 => p330,introduced(definition)).
fof(named330,plain,n330,inference(resolution,[status(thm)],[next329,into330])).
fof(next330,plain,p331,inference(resolution,[status(thm)],[named330,out330,link330])).
fof(link331,axiom,p331 => p332,file('Problems/names.p',link331)).
fof(into331,plain,p331 => n331,introduced(definition)).
fof(out331,plain,n331 => p331,introduced(definition)).
fof(named331,plain,n331,inference(resolution,[status(thm)],[next330,into331])).
fof(next331,plain,p332,inference(resolution,[status(thm)],[named331,out331,link331])).
fof(link332,axiom,p332 => p333,file('Problems/names.p',link332)).
fof(into332,plain,p332 => n332,introduced(definition)).
fof(out332,plain,n332 => p332,introduced(definition)).
fof(named332,plain,n332,inference(resolution,[status(thm)],[next331,into332])).
fof(next332,plain,p333,inference(resolution,[status(thm)],[named332,out332,link332])).
fof(link333,axiom,p333 => p334,file('Problems/names.p',link333)).
fof(into333,plain,p333 => n333,introduced(definition)).
fof(out333,plain,n333 => p333,introduced(definition)).
fof(named333,plain,n333,inference(resolution,[status(thm)],[next332,into333])).
fof(next333,plain,p334,inference(resolution,[status(thm)],[named333,out333,link333])).
fof(link334,axiom,p334 => p335,file('Problems/names.p',link334)).
fof(into334,plain,p334 => n334,introduced(definition)).
fof(out334,plain,n334 => p334,introduced(definition)).
fof(named334,plain,n334,inference(resolution,[status(thm)],[next333,into334])).
fof(next334,plain,p335,inference(resolution,[status(thm)],[named334,out334,link334])).
fof(link335,axiom,p335 => p336,file('Problems/names.p',link335)).
fof(into335,plain,p335 => n335,introduced(definition)).
fof(out335,plain,n335 => p335,introduced(definition)).
fof(named335,plain,n335,inference(resolution,[status(thm)],[next334,into335])).
fof(next335,plain,p336,inference(resolution,[status(thm)],[named335,out335,link335])).
fof(link336,axiom,p336 => p337,file('Problems/names.p',link336)).
fof(into336,plain,p336 => n336,introduced(definition)).
fof(out336,plain,n336 => p336,introduced(definition)).
fof(named336,plain,n336,inference(resolution,[status(thm)],[next335,into336])).
fof(next336,plain,p337,inference(resolution,[status(thm)],[named336,out336,link336])).
fof(link337,axiom,p337 => p338,file('Problems/names.p',link337)).
fof(into337,plain,p337 => n337,introduced(definition)).
fof(out337,plain,n337 => p337,introduced(definition)).
fof(named337,plain,n337,inference(resolution,[status(thm)],[next336,into337])).
fof(next337,plain,p338,inference(resolution,[status(thm)],[named337,out337,link337])).
fof(link338,axiom,p338 => p339,file('Problems/names.p',link338)).
fof(into338,plain,p338 => n338,introduced(definition)).
fof(out338,plain,n338 => p338,introduced(definition)).
fof(named338,plain,n338,inference(resolution,[status(thm)],[next337,into338])).
fof(next338,plain,p339,inference(resolution,[status(thm)],[named338,out338,link338])).
fof(link339,axiom,p339 => p340,file('Problems/names.p',link339)).
fof(into339,plain,p339 => n339,introduced(definition)).
fof(out339,plain,n339 => p339,introduced(definition)).
fof(named339,plain,n339,inference(resolution,[status(thm)],[next338,into339])).
fof(next339,plain,p340,inference(resolution,[status(thm)],[named339,out339,link339])).
fof(link340,axiom,p340 => p341,file('Problems/names.p',link340)).
fof(into340,plain,p340 => n340,introduced(definition)).
fof(out340,plain,n340 => p340,introduced(definition)).
fof(named340,plain,n340,inference(resolution,[status(thm)],[next339,into340])).
fof(next340,plain,p341,inference(resolution,[status(thm)],[named340,out340,link340])).
fof(link341,axiom,p341 => p342,file('Problems/names.p',link341)).
fof(into341,plain,p341 => n341,introduced(definition)).
fof(out341,plain,n341 => p341,introduced(definition)).
fof(named341,plain,n341,inference(resolution,[status(thm)],[next340,into341])).
fof(next341,plain,p342,inference(resolution,[status(thm)],[named341,out341,link341])).
fof(link342,axiom,p342 => p343,file('Problems/names.p',link342)).
fof(into342,plain,p342 => n342,introduced(definition)).
fof(out342,plain,n342 => p342,introduced(definition)).
fof(named342,plain,n342,inference(resolution,[status(thm)],[next341,into342])).
fof(next342,plain,p343,inference(resolution,[status(thm)],[named342,out342,link342])).
fof(link343,axiom,p343 => p344,file('Problems/names.p',link343)).
fof(into343,plain,p343 => n343,introduced(definition)).
fof(out343,plain,n343 => p343,introduced(definition)).
fof(named343,plain,n343,inference(resolution,[status(thm)],[next342,into343])).
fof(next343,plain,p344,inference(resolution,[status(thm)],[named343,out343,link343])).
fof(link344,axiom,p344 => p345,file('Problems/names.p',link344)).
fof(into344,plain,p344 => n344,introduced(definition)).
fof(out344,plain,n344 => p344,introduced(definition)).
fof(named344,plain,n344,inference(resolution,[status(thm)],[next343,into344])).
fof(next344,plain,p345,inference(resolution,[status(thm)],[named344,out344,link344])).
fof(link345,axiom,p345 => p346,file('Problems/names.p',link345)).
fof(into345,plain,p345 => n345,introduced(definition)).
fof(out345,plain,n345 => p345,introduced(definition)).
fof(named345,plain,n345,inference(resolution,[status(thm)],[next344,into345])).
fof(next345,plain,p346,inference(resolution,[status(thm)],[named345,out345,link345])).
fof(link346,axiom,p346 => p347,file('Problems/names.p',link346)).
fof(into346,plain,p346 => n346,introduced(definition)).
fof(out346,plain,n346 => p346,introduced(definition)).
fof(named346,plain,n346,inference(resolution,[status(thm)],[next345,into346])).
fof(next346,plain,p347,inference(resolution,[status(thm)],[named346,out346,link346])).
fof(link347,axiom,p347 => p348,file('Problems/names.p',link347)).
fof(into347,plain,p347 => n347,introduced(definition)).
fof(out347,plain,n347 => p347,introduced(definition)).
fof(named347,plain,n347,inference(resolution,[status(thm)],[next346,into347])).
fof(next347,plain,p348,inference(resolution,[status(thm)],[named347,out347,link347])).
fof(link348,axiom,p348 => p349,file('Problems/names.p',link348)).
fof(into348,plain,p348 => n348,introduced(definition)).
fof(out348,plain,n348 => p348,introduced(definition)).
fof(named348,plain,n348,inference(resolution,[status(thm)],[next347,into348])).
fof(next348,plain,p349,inference(resolution,[status(thm)],[named348,out348,link348])).
fof(link349,axiom,p349 => p350,file('Problems/names.p',link349)).
fof(into349,plain,p349 => n349,introduced(definition)).
fof(out349,plain,n349 => p349,introduced(definition)).
fof(named349,plain,n349,inference(resolution,[status(thm)],[next348,into349])).
fof(next349,plain,p350,inference(resolution,[status(thm)],[named349,out349,link349])).
fof(link350,axiom,p350 => p351,file('Problems/names.p',link350)).
fof(into350,plain,p350 => n350,introduced(definition)).
fof(out350,plain,n350 => p350,introduced(definition)).
fof(named350,plain,n350,inference(resolution,[status(thm)],[next349,into350])).
fof(next350,plain,p351,inference(resolution,[status(thm)],[named350,out350,link350])).
fof(link351,axiom,p351 => p352,file('Problems/names.p',link351)).
fof(into351,plain,p351 => n351,introduced(definition)).
fof(out351,plain,n351 => p351,introduced(definition)).
fof(named351,plain,n351,inference(resolution,[status(thm)],[next350,into351])).
fof(next351,plain,p352,inference(resolution,[status(thm)],[named351,out351,link351])).
fof(link352,axiom,p352 => p353,file('Problems/names.p',link352)).
fof(into352,plain,p352 => n352,introduced(definition)).
fof(out352,plain,n352 => p352,introduced(definition)).
fof(named352,plain,n352,inference(resolution,[status(thm)],[next351,into352])).
fof(next352,plain,p353,inference(resolution,[status(thm)],[named352,out352,link352])).
fof(link353,axiom,p353 => p354,file('Problems/names.p',link353)).
fof(into353,plain,p353 => n353,introduced(definition)).
fof(out353,plain,n353 => p353,introduced(definition)).
fof(named353,plain,n353,inference(resolution,[status(thm)],[next352,into353])).
fof(next353,plain,p354,inference(resolution,[status(thm)],[named353,out353,link353])).
fof(link354,axiom,p354 => p355,file('Problems/names.p',link354)).
fof(into354,plain,p354 => n354,introduced(definition)).
fof(out354,plain,n354 => p354,introduced(definition)).
fof(named354,plain,n354,inference(resolution,[status(thm)],[next353,into354])).
fof(next354,plain,p355,inference(resolution,[status(thm)],[named354,out354,link354])).
fof(link355,axiom,p355 => p356,file('Problems/names.p',link355)).
fof(into355,plain,p355 => n355,introduced(definition)).
fof(out355,plain,n355 => p355,introduced(definition)).
fof(named355,plain,n355,inference(resolution,[status(thm)],[next354,into355])).
fof(next355,plain,p356,inference(resolution,[status(thm)],[named355,out355,link355])).
fof(link356,axiom,p356 => p357,file('Problems/names.p',link356)).
fof(into356,plain,p356 => n356,introduced(definition)).
fof(out356,plain,n356 => p356,introduced(definition)).
fof(named356,plain,n356,inference(resolution,[status(thm)],[next355,into356])).
fof(next356,plain,p357,inference(resolution,[status(thm)],[named356,out356,link356])).
fof(link357,axiom,p357 => p358,file('Problems/names.p',link357)).
fof(into357,plain,p357 => n357,introduced(definition)).
fof(out357,plain,n357 => p357,introduced(definition)).
fof(named357,plain,n357,inference(resolution,[status(thm)],[next356,into357])).
fof(next357,plain,p358,inference(resolution,[status(thm)],[named357,out357,link357])).
fof(link358,axiom,p358 => p359,file('Problems/names.p',link358)).
fof(into358,plain,p358 => n358,introduced(definition)).
fof(out358,plain,n358 => p358,introduced(definition)).
fof(named358,plain,n358,inference(resolution,[status(thm)],[next357,into358])).
fof(next358,plain,p359,inference(resolution,[status(thm)],[named358,out358,link358])).
fof(link359,axiom,p359 => p360,file('Problems/names.p',link359)).
fof(into359,plain,p359 => n359,introduced(definition)).
fof(out359,plain,n359 => p359,introduced(definition)).
fof(named359,plain,n359,inference(resolution,[status(thm)],[next358,into359])).
fof(next359,plain,p360,inference(resolution,[status(thm)],[named359,out359,link359])).
fof(link360,axiom,p360 => p361,file('Problems/names.p',link360)).
fof(into360,plain,p360 => n360,introduced(definition)).
fof(out360,plain,n360 => p360,introduced(definition)).
fof(named360,plain,n360,inference(resolution,[status(thm)],[next359,into360])).
fof(next360,plain,p361,inference(resolution,[status(thm)],[named360,out360,link360])).
fof(link361,axiom,p361 => p362,file('Problems/names.p',link361)).
fof(into361,plain,p361 => n361,introduced(definition)).
fof(out361,plain,n361 => p361,introduced(definition)).
fof(named361,plain,n361,inference(resolution,[status(thm)],[next360,into361])).
fof(next361,plain,p362,inference(resolution,[status(thm)],[named361,out361,link361])).
fof(link362,axiom,p362 => p363,file('Problems/names.p',link362)).
fof(into362,plain,p362 => n362,introduced(definition)).
fof(out362,plain,n362 => p362,introduced(definition)).
fof(named362,plain,n362,inference(resolution,[status(thm)],[next361,into362])).
fof(next362,plain,p363,inference(resolution,[status(thm)],[named362,out362,link362])).
fof(link363,axiom,p363 => p364,file('Problems/names.p',link363)).
fof(into363,plain,p363 => n363,introduced(definition)).
fof(out363,plain,n363 => p363,introduced(definition)).
fof(named363,plain,n363,inference(resolution,[status(thm)],[next362,into363])).
fof(next363,plain,p364,inference(resolution,[status(thm)],[named363,out363,link363])).
fof(link364,axiom,p364 => p365,file('Problems/names.p',link364)).
fof(into364,plain,p364 => n364,introduced(definition)).
fof(out364,plain,n364 => p364,introduced(definition)).
fof(named364,plain,n364,inference(resolution,[status(thm)],[next363,into364])).
fof(next364,plain,p365,inference(resolution,[status(thm)],[named364,out364,link364])).
fof(link365,axiom,p365 => p366,file('Problems/names.p',link365)).
fof(into365,plain,p365 => n365,introduced(definition)).
fof(out365,plain,n365 => p365,introduced(definition)).
fof(named365,plain,n365,inference(resolution,[status(thm)],[next364,into365])).
fof(next365,plain,p366,inference(resolution,[status(thm)],[named365,out365,link365])).
fof(link366,axiom,p366 => p367,file('Problems/names.p',link366)).
fof(into366,plain,p366 => n366,introduced(definition)).
fof(out366,plain,n366 => p366,introduced(definition)).
fof(named366,plain,n366,inference(resolution,[status(thm)],[next365,into366])).
fof(next366,plain,p367,inference(resolution,[status(thm)],[named366,out366,link366])).
fof(link367,axiom,p367 => p368,file('Problems/names.p',link367)).
fof(into367,plain,p367 => n367,introduced(definition)).
fof(out367,plain,n367 => p367,introduced(definition)).
fof(named367,plain,n367,inference(resolution,[status(thm)],[next366,into367])).
fof(next367,plain,p368,inference(resolution,[status(thm)],[named367,out367,link367])).
fof(link368,axiom,p368 => p369,file('Problems/names.p',link368)).
fof(into368,plain,p368 => n368,introduced(definition)).
fof(out368,plain,n368 => p368,introduced(definition)).
fof(named368,plain,n368,inference(resolution,[status(thm)],[next367,into368])).
fof(next368,plain,p369,inference(resolution,[status(thm)],[named368,out368,link368])).
fof(link369,axiom,p369 => p370,file('Problems/names.p',link369)).
fof(into369,plain,p369 => n369,introduced(definition)).
fof(out369,plain,n369 => p369,introduced(definition)).
fof(named369,plain,n369,inference(resolution,[status(thm)],[next368,into369])).
fof(next369,plain,p370,inference(resolution,[status(thm)],[named369,out369,link369])).
fof(link370,axiom,p370 => p371,file('Problems/names.p',link370)).
fof(into370,plain,p370 => n370,introduced(definition)).
fof(out370,plain,n370 => p370,introduced(definition)).
fof(named370,plain,n370,inference(resolution,[status(thm)],[next369,into370])).
fof(next370,plain,p371,inference(resolution,[status(thm)],[named370,out370,link370])).
fof(link371,axiom,p371 => p372,file('Problems/names.p',link371)).
fof(into371,plain,p371 => n371,introduced(definition)).
fof(out371,plain,n371 => p371,introduced(definition)).
fof(named371,plain,n371,inference(resolution,[status(thm)],[next370,into371])).
fof(next371,plain,p372,inference(resolution,[status(thm)],[named371,out371,link371])).
fof(link372,axiom,p372 => p373,file('Problems/names.p',link372)).
fof(into372,plain,p372 => n372,introduced(definition)).
fof(out372,plain,n372 => p372,introduced(definition)).
fof(named372,plain,n372,inference(resolution,[status(thm)],[next371,into372])).
fof(next372,plain,p373,inference(resolution,[status(thm)],[named372,out372,link372])).
fof(link373,axiom,p373 => p374,file('Problems/names.p',link373)).
fof(into373,plain,p373 => n373,introduced(definition)).
fof(out373,plain,n373 => p373,introduced(definition)).
fof(named373,plain,n373,inference(resolution,[status(thm)],[next372,into373])).
fof(next373,plain,p374,inference(resolution,[status(thm)],[named373,out373,link373])).
fof(link374,axiom,p374 => p375,file('Problems/names.p',link374)).
fof(into374,plain,p374 => n374,introduced(definition)).
fof(out374,plain,n374 => p374,introduced(definition)).
fof(named374,plain,n374,inference(resolution,[status(thm)],[next373,into374])).
fof(next374,plain,p375,inference(resolution,[status(thm)],[named374,out374,link374])).
fof(link375,axiom,p375 => p376,file('Problems/names.p',link375)).
fof(into375,plain,p375 => n375,introduced(definition)).
fof(out375,plain,n375 => p375,introduced(definition)).
fof(named375,plain,n375,inference(resolution,[status(thm)],[next374,into375])).
fof(next375,plain,p376,inference(resolution,[status(thm)],[named375,out375,link375])).
fof(link376,axiom,p376 => p377,file('Problems/names.p',link376)).
fof(into376,plain,p376 => n376,introduced(definition)).
fof(out376,plain,n376 => p376,introduced(definition)).
fof(named376,plain,n376,inference(resolution,[status(thm)],[next375,into376])).
fof(next376,plain,p377,inference(resolution,[status(thm)],[named376,out376,link376])).
fof(link377,axiom,p377 => p378,file('Problems/names.p',link377)).
fof(into377,plain,p377 => n377,introduced(definition)).
fof(out377,plain,n377 => p377,introduced(definition)).
fof(named377,plain,n377,inference(resolution,[status(thm)],[next376,into377])).
fof(next377,plain,p378,inference(resolution,[status(thm)],[named377,out377,link377])).
fof(link378,axiom,p378 => p379,file('Problems/names.p',link378)).
fof(into378,plain,p378 => n378,introduced(definition)).
fof(out378,plain,n378 => p378,introduced(definition)).
fof(named378,plain,n378,inference(resolution,[status(thm)],[next377,into378])).
fof(next378,plain,p379,inference(resolution,[status(thm)],[named378,out378,link378])).
fof(link379,axiom,p379 => p380,file('Problems/names.p',link379)).
fof(into379,plain,p379 => n379,introduced(definition)).
fof(out379,plain,n379 => p379,introduced(definition)).
fof(named379,plain,n379,inference(resolution,[status(thm)],[next378,into379])).
fof(next379,plain,p380,inference(resolution,[status(thm)],[named379,out379,link379])).
fof(link380,axiom,p380 => p381,file('Problems/names.p',link380)).
fof(into380,plain,p380 => n380,introduced(definition)).
fof(out380,plain,n380 => p380,introduced(definition)).
fof(named380,plain,n380,inference(resolution,[status(thm)],[next379,into380])).
fof(next380,plain,p381,inference(resolution,[status(thm)],[named380,out380,link380])).
fof(link381,axiom,p381 => p382,file('Problems/names.p',link381)).
fof(into381,plain,p381 => n381,introduced(definition)).
fof(out381,plain,n381 => p381,introduced(definition)).
fof(named381,plain,n381,inference(resolution,[status(thm)],[next380,into381])).
fof(next381,plain,p382,inference(resolution,[status(thm)],[named381,out381,link381])).
fof(link382,axiom,p382 => p383,file('Problems/names.p',link382)).
fof(into382,plain,p382 => n382,introduced(definition)).
fof(out382,plain,n382 => p382,introduced(definition)).
fof(named382,plain,n382,inference(resolution,[status(thm)],[next381,into382])).
fof(next382,plain,p383,inference(resolution,[status(thm)],[named382,out382,link382])).
fof(link383,axiom,p383 => p384,file('Problems/names.p',link383)).
fof(into383,plain,p383 => n383,introduced(definition)).
fof(out383,plain,n383 => p383,introduced(definition)).
fof(named383,plain,n383,inference(resolution,[status(thm)],[next382,into383])).
fof(next383,plain,p384,inference(resolution,[status(thm)],[named383,out383,link383])).
fof(link384,axiom,p384 => p385,file('Problems/names.p',link384)).
fof(into384,plain,p384 => n384,introduced(definition)).
fof(out384,plain,n384 => p384,introduced(definition)).
fof(named384,plain,n384,inference(resolution,[status(thm)],[next383,into384])).
fof(next384,plain,p385,inference(resolution,[status(thm)],[named384,out384,link384])).
fof(link385,axiom,p385 => p386,file('Problems/names.p',link385)).
fof(into385,plain,p385 => n385,introduced(definition)).
fof(out385,plain,n385 => p385,introduced(definition)).
fof(named385,plain,n385,inference(resolution,[status(thm)],[next384,into385])).
fof(next385,plain,p386,inference(resolution,[status(thm)],[named385,out385,link385])).
fof(link386,axiom,p386 => p387,file('Problems/names.p',link386)).
fof(into386,plain,p386 => n386,introduced(definition)).
fof(out386,plain,n386 => p386,introduced(definition)).
fof(named386,plain,n386,inference(resolution,[status(thm)],[next385,into386])).
fof(next386,plain,p387,inference(resolution,[status(thm)],[named386,out386,link386])).
fof(link387,axiom,p387 => p388,file('Problems/names.p',link387)).
fof(into387,plain,p387 => n387,introduced(definition)).
fof(out387,plain,n387 => p387,introduced(definition)).
fof(named387,plain,n387,inference(resolution,[status(thm)],[next386,into387])).
fof(next387,plain,p388,inference(resolution,[status(thm)],[named387,out387,link387])).
fof(link388,axiom,p388 => p389,file('Problems/names.p',link388)).
fof(into388,plain,p388 => n388,introduced(definition)).
fof(out388,plain,n388 => p388,introduced(definition)).
fof(named388,plain,n388,inference(resolution,[status(thm)],[next387,into388])).
fof(next388,plain,p389,inference(resolution,[status(thm)],[named388,out388,link388])).
fof(link389,axiom,p389 => p390,file('Problems/names.p',link389)).
fof(into389,plain,p389 => n389,introduced(definition)).
fof(out389,plain,n389 => p389,introduced(definition)).
fof(named389,plain,n389,inference(resolution,[status(thm)],[next388,into389])).
fof(next389,plain,p390,inference(resolution,[status(thm)],[named389,out389,link389])).
fof(link390,axiom,p390 => p391,file('Problems/names.p',link390)).
fof(into390,plain,p390 => n390,introduced(definition)).
fof(out390,plain,n390 => p390,introduced(definition)).
fof(named390,plain,n390,inference(resolution,[status(thm)],[next389,into390])).
fof(next390,plain,p391,inference(resolution,[status(thm)],[named390,out390,link390])).
fof(link391,axiom,p391 => p392,file('Problems/names.p',link391)).
fof(into391,plain,p391 => n391,introduced(definition)).
fof(out391,plain,n391 => p391,introduced(definition)).
fof(named391,plain,n391,inference(resolution,[status(thm)],[next390,into391])).
fof(next391,plain,p392,inference(resolution,[status(thm)],[named391,out391,link391])).
fof(link392,axiom,p392 => p393,file('Problems/names.p',link392)).
fof(into392,plain,p392 => n392,introduced(definition)).
fof(out392,plain,n392 => p392,introduced(definition)).
fof(named392,plain,n392,inference(resolution,[status(thm)],[next391,into392])).
fof(next392,plain,p393,inference(resolution,[status(thm)],[named392,out392,link392])).
fof(link393,axiom,p393 => p394,file('Problems/names.p',link393)).
fof(into393,plain,p393 => n393,introduced(definition)).
fof(out393,plain,n393 => p393,introduced(definition)).
fof(named393,plain,n393,inference(resolution,[status(thm)],[next392,into393])).
fof(next393,plain,p394,inference(resolution,[status(thm)],[named393,out393,link393])).
fof(link394,axiom,p394 => p395,file('Problems/names.p',link394)).
fof(into394,plain,p394 => n394,introduced(definition)).
fof(out394,plain,n394 => p394,introduced(definition)).
fof(named394,plain,n394,inference(resolution,[status(thm)],[next393,into394])).
fof(next394,plain,p395,inference(resolution,[status(thm)],[named394,out394,link394])).
fof(link395,axiom,p395 => p396,file('Problems/names.p',link395)).
fof(into395,plain,p395 => n395,introduced(definition)).
fof(out395,plain,n395 => p395,introduced(definition)).
fof(named395,plain,n395,inference(resolution,[status(thm)],[next394,into395])).
fof(next395,plain,p396,inference(resolution,[status(thm)],[named395,out395,link395])).
fof(link396,axiom,p396 => p397,file('Problems/names.p',link396)).
fof(into396,plain,p396 => n396,introduced(definition)).
fof(out396,plain,n396 => p396,introduced(definition)).
fof(named396,plain,n396,inference(resolution,[status(thm)],[next395,into396])).
fof(next396,plain,p397,inference(resolution,[status(thm)],[named396,out396,link396])).
fof(link397,axiom,p397 => p398,file('Problems/names.p',link397)).
fof(into397,plain,p397 => n397,introduced(definition)).
fof(out397,plain,n397 => p397,introduced(definition)).
fof(named397,plain,n397,inference(resolution,[status(thm)],[next396,into397])).
fof(next397,plain,p398,inference(resolution,[status(thm)],[named397,out397,link397])).
fof(link398,axiom,p398 => p399,file('Problems/names.p',link398)).
fof(into398,plain,p398 => n398,introduced(definition)).
fof(out398,plain,n398 => p398,introduced(definition)).
fof(named398,plain,n398,inference(resolution,[status(thm)],[next397,into398])).
fof(next398,plain,p399,inference(resolution,[status(thm)],[named398,out398,link398])).
fof(link399,axiom,p399 => p400,file('Problems/names.p',link399)).
fof(into399,plain,p399 => n399,introduced(definition)).
fof(out399,plain,n399 => p399,introduced(definition)).
fof(named399,plain,n399,inference(resolution,[status(thm)],[next398,into399])).
fof(next399,plain,p400,inference(resolution,[status(thm)],[named399,out399,link399])).
fof(link400,axiom,p400 => p401,file('Problems/names.p',link400)).
fof(into400,plain,p400 => n400,introduced(definition)).
fof(out400,plain,n400 => p400,introduced(definition)).
fof(named400,plain,n400,inference(resolution,[status(thm)],[next399,into400])).
fof(next400,plain,p401,inference(resolution,[status(thm)],[named400,out400,link400])).
fof(link401,axiom,p401 => p402,file('Problems/names.p',link401)).
fof(into401,plain,p401 => n401,introduced(definition)).
fof(out401,plain,n401 => p401,introduced(definition)).
fof(named401,plain,n401,inference(resolution,[status(thm)],[next400,into401])).
fof(next401,plain,p402,inference(resolution,[status(thm)],[named401,out401,link401])).
fof(link402,axiom,p402 => p403,file('Problems/names.p',link402)).
fof(into402,plain,p402 => n402,introduced(definition)).
fof(out402,plain,n402 => p402,introduced(definition)).
fof(named402,plain,n402,inference(resolution,[status(thm)],[next401,into402])).
fof(next402,plain,p403,inference(resolution,[status(thm)],[named402,out402,link402])).
fof(link403,axiom,p403 => p404,file('Problems/names.p',link403)).
fof(into403,plain,p403 => n403,introduced(definition)).
fof(out403,plain,n403 => p403,introduced(definition)).
fof(named403,plain,n403,inference(resolution,[status(thm)],[next402,into403])).
fof(next403,plain,p404,inference(resolution,[status(thm)],[named403,out403,link403])).
fof(link404,axiom,p404 => p405,file('Problems/names.p',link404)).
fof(into404,plain,p404 => n404,introduced(definition)).
fof(out404,plain,n404 => p404,introduced(definition)).
fof(named404,plain,n404,inference(resolution,[status(thm)],[next403,into404])).
fof(next404,plain,p405,inference(resolution,[status(thm)],[named404,out404,link404])).
fof(link405,axiom,p405 => p406,file('Problems/names.p',link405)).
fof(into405,plain,p405 => n405,introduced(definition)).
fof(out405,plain,n405 => p405,introduced(definition)).
fof(named405,plain,n405,inference(resolution,[status(thm)],[next404,into405])).
fof(next405,plain,p406,inference(resolution,[status(thm)],[named405,out405,link405])).
fof(link406,axiom,p406 => p407,file('Problems/names.p',link406)).
fof(into406,plain,p406 => n406,introduced(definition)).
fof(out406,plain,n406 => p406,introduced(definition)).
fof(named406,plain,n406,inference(resolution,[status(thm)],[next405,into406])).
fof(next406,plain,p407,inference(resolution,[status(thm)],[named406,out406,link406])).
fof(link407,axiom,p407 => p408,file('Problems/names.p',link407)).
fof(into407,plain,p407 => n407,introduced(definition)).
fof(out407,plain,n407 => p407,introduced(definition)).
fof(named407,plain,n407,inference(resolution,[status(thm)],[next406,into407])).
fof(next407,plain,p408,inference(resolution,[status(thm)],[named407,out407,link407])).
fof(link408,axiom,p408 => p409,file('Problems/names.p',link408)).
fof(into408,plain,p408 => n408,introduced(definition)).
fof(out408,plain,n408 => p408,introduced(definition)).
fof(named408,plain,n408,inference(resolution,[status(thm)],[next407,into408])).
fof(next408,plain,p409,inference(resolution,[status(thm)],[named408,out408,link408])).
fof(link409,axiom,p409 => p410,file('Problems/names.p',link409)).
fof(into409,plain,p409 => n409,introduced(definition)).
fof(out409,plain,n409 => p409,introduced(definition)).
fof(named409,plain,n409,inference(resolution,[status(thm)],[next408,into409])).
fof(next409,plain,p410,inference(resolution,[status(thm)],[named409,out409,link409])).
fof(link410,axiom,p410 => p411,file('Problems/names.p',link410)).
fof(into410,plain,p410 => n410,introduced(definition)).
fof(out410,plain,n410 => p410,introduced(definition)).
fof(named410,plain,n410,inference(resolution,[status(thm)],[next409,into410])).
fof(next410,plain,p411,inference(resolution,[status(thm)],[named410,out410,link410])).
fof(link411,axiom,p411 => p412,file('Problems/names.p',link411)).
fof(into411,plain,p411 => n411,introduced(definition)).
fof(out411,plain,n411 => p411,introduced(definition)).
fof(named411,plain,n411,inference(resolution,[status(thm)],[next410,into411])).
fof(next411,plain,p412,inference(resolution,[status(thm)],[named411,out411,link411])).
fof(link412,axiom,p412 => p413,file('Problems/names.p',link412)).
fof(into412,plain,p412 => n412,introduced(definition)).
fof(out412,plain,n412 => p412,introduced(definition)).
fof(named412,plain,n412,inference(resolution,[status(thm)],[next411,into412])).
fof(next412,plain,p413,inference(resolution,[status(thm)],[named412,out412,link412])).
fof(link413,axiom,p413 => p414,file('Problems/names.p',link413)).
fof(into413,plain,p413 => n413,introduced(definition)).
fof(out413,plain,n413 => p413,introduced(definition)).
fof(named413,plain,n413,inference(resolution,[status(thm)],[next412,into413])).
fof(next413,plain,p414,inference(resolution,[status(thm)],[named413,out413,link413])).
fof(link414,axiom,p414 => p415,file('Problems/names.p',link414)).
fof(into414,plain,p414 => n414,introduced(definition)).
fof(out414,plain,n414 => p414,introduced(definition)).
fof(named414,plain,n414,inference(resolution,[status(thm)],[next413,into414])).
fof(next414,plain,p415,inference(resolution,[status(thm)],[named414,out414,link414])).
fof(link415,axiom,p415 => p416,file('Problems/names.p',link415)).
fof(into415,plain,p415 => n415,introduced(definition)).
fof(out415,plain,n415 => p415,introduced(definition)).
fof(named415,plain,n415,inference(resolution,[status(thm)],[next414,into415])).
fof(next415,plain,p416,inference(resolution,[status(thm)],[named415,out415,link415])).
fof(link416,axiom,p416 => p417,file('Problems/names.p',link416)).
fof(into416,plain,p416 => n416,introduced(definition)).
fof(out416,plain,n416 => p416,introduced(definition)).
fof(named416,plain,n416,inference(resolution,[status(thm)],[next415,into416])).
fof(next416,plain,p417,inference(resolution,[status(thm)],[named416,out416,link416])).
fof(link417,axiom,p417 => p418,file('Problems/names.p',link417)).
fof(into417,plain,p417 => n417,introduced(definition)).
fof(out417,plain,n417 => p417,introduced(definition)).
fof(named417,plain,n417,inference(resolution,[status(thm)],[next416,into417])).
fof(next417,plain,p418,inference(resolution,[status(thm)],[named417,out417,link417])).
fof(link418,axiom,p418 => p419,file('Problems/names.p',link418)).
fof(into418,plain,p418 => n418,introduced(definition)).
fof(out418,plain,n418 => p418,introduced(definition)).
fof(named418,plain,n418,inference(resolution,[status(thm)],[next417,into418])).
fof(next418,plain,p419,inference(resolution,[status(thm)],[named418,out418,link418])).
fof(link419,axiom,p419 => p420,file('Problems/names.p',link419)).
fof(into419,plain,p419 => n419,introduced(definition)).
fof(out419,plain,n419 => p419,introduced(definition)).
fof(named419,plain,n419,inference(resolution,[status(thm)],[next418,into419])).
fof(next419,plain,p420,inference(resolution,[status(thm)],[named419,out419,link419])).
fof(link420,axiom,p420 => p421,file('Problems/names.p',link420)).
fof(into420,plain,p420 => n420,introduced(definition)).
fof(out420,plain,n420 => p420,introduced(definition)).
fof(named420,plain,n420,inference(resolution,[status(thm)],[next419,into420])).
fof(next420,plain,p421,inference(resolution,[status(thm)],[named420,out420,link420])).
fof(link421,axiom,p421 => p422,file('Problems/names.p',link421)).
fof(into421,plain,p421 => n421,introduced(definition)).
fof(out421,plain,n421 => p421,introduced(definition)).
fof(named421,plain,n421,inference(resolution,[status(thm)],[next420,into421])).
fof(next421,plain,p422,inference(resolution,[status(thm)],[named421,out421,link421])).
fof(link422,axiom,p422 => p423,file('Problems/names.p',link422)).
fof(into422,plain,p422 => n422,introduced(definition)).
fof(out422,plain,n422 => p422,introduced(definition)).
fof(named422,plain,n422,inference(resolution,[status(thm)],[next421,into422])).
fof(next422,plain,p423,inference(resolution,[status(thm)],[named422,out422,link422])).
fof(link423,axiom,p423 => p424,file('Problems/names.p',link423)).
fof(into423,plain,p423 => n423,introduced(definition)).
fof(out423,plain,n423 => p423,introduced(definition)).
fof(named423,plain,n423,inference(resolution,[status(thm)],[next422,into423])).
fof(next423,plain,p424,inference(resolution,[status(thm)],[named423,out423,link423])).
fof(link424,axiom,p424 => p425,file('Problems/names.p',link424)).
fof(into424,plain,p424 => n424,introduced(definition)).
fof(out424,plain,n424 => p424,introduced(definition)).
fof(named424,plain,n424,inference(resolution,[status(thm)],[next423,into424])).
fof(next424,plain,p425,inference(resolution,[status(thm)],[named424,out424,link424])).
fof(link425,axiom,p425 => p426,file('Problems/names.p',link425)).
fof(into425,plain,p425 => n425,introduced(definition)).
fof(out425,plain,n425 => p425,introduced(definition)).
fof(named425,plain,n425,inference(resolution,[status(thm)],[next424,into425])).
fof(next425,plain,p426,inference(resolution,[status(thm)],[named425,out425,link425])).
fof(link426,axiom,p426 => p427,file('Problems/names.p',link426)).
fof(into426,plain,p426 => n426,introduced(definition)).
fof(out426,plain,n426 => p426,introduced(definition)).
fof(named426,plain,n426,inference(resolution,[status(thm)],[next425,into426])).
fof(next426,plain,p427,inference(resolution,[status(thm)],[named426,out426,link426])).
fof(link427,axiom,p427 => p428,file('Problems/names.p',link427)).
fof(into427,plain,p427 => n427,introduced(definition)).
fof(out427,plain,n427 => p427,introduced(definition)).
fof(named427,plain,n427,inference(resolution,[status(thm)],[next426,into427])).
fof(next427,plain,p428,inference(resolution,[status(thm)],[named427,out427,link427])).
fof(link428,axiom,p428 => p429,file('Problems/names.p',link428)).
fof(into428,plain,p428 => n428,introduced(definition)).
fof(out428,plain,n428 => p428,introduced(definition)).
fof(named428,plain,n428,inference(resolution,[status(thm)],[next427,into428])).
fof(next428,plain,p429,inference(resolution,[status(thm)],[named428,out428,link428])).
fof(link429,axiom,p429 => p430,file('Problems/names.p',link429)).
fof(into429,plain,p429 => n429,introduced(definition)).
fof(out429,plain,n429 => p429,introduced(definition)).
fof(named429,plain,n429,inference(resolution,[status(thm)],[next428,into429])).
fof(next429,plain,p430,inference(resolution,[status(thm)],[named429,out429,link429])).
fof(link430,axiom,p430 => p431,file('Problems/names.p',link430)).
fof(into430,plain,p430 => n430,introduced(definition)).
fof(out430,plain,n430 => p430,introduced(definition)).
fof(named430,plain,n430,inference(resolution,[status(thm)],[next429,into430])).
fof(next430,plain,p431,inference(resolution,[status(thm)],[named430,out430,link430])).
fof(link431,axiom,p431 => p432,file('Problems/names.p',link431)).
fof(into431,plain,p431 => n431,introduced(definition)).
fof(out431,plain,n431 => p431,introduced(definition)).
fof(named431,plain,n431,inference(resolution,[status(thm)],[next430,into431])).
fof(next431,plain,p432,inference(resolution,[status(thm)],[named431,out431,link431])).
fof(link432,axiom,p432 => p433,file('Problems/names.p',link432)).
fof(into432,plain,p432 => n432,introduced(definition)).
fof(out432,plain,n432 => p432,introduced(definition)).
fof(named432,plain,n432,inference(resolution,[status(thm)],[next431,into432])).
fof(next432,plain,p433,inference(resolution,[status(thm)],[named432,out432,link432])).
fof(link433,axiom,p433 => p434,file('Problems/names.p',link433)).
fof(into433,plain,p433 => n433,introduced(definition)).
fof(out433,plain,n433 => p433,introduced(definition)).
fof(named433,plain,n433,inference(resolution,[status(thm)],[next432,into433])).
fof(next433,plain,p434,inference(resolution,[status(thm)],[named433,out433,link433])).
fof(link434,axiom,p434 => p435,file('Problems/names.p',link434)).
fof(into434,plain,p434 => n434,introduced(definition)).
fof(out434,plain,n434 => p434,introduced(definition)).
fof(named434,plain,n434,inference(resolution,[status(thm)],[next433,into434])).
fof(next434,plain,p435,inference(resolution,[status(thm)],[named434,out434,link434])).
fof(link435,axiom,p435 => p436,file('Problems/names.p',link435)).
fof(into435,plain,p435 => n435,introduced(definition)).
fof(out435,plain,n435 => p435,introduced(definition)).
fof(named435,plain,n435,inference(resolution,[status(thm)],[next434,into435])).
fof(next435,plain,p436,inference(resolution,[status(thm)],[named435,out435,link435])).
fof(link436,axiom,p436 => p437,file('Problems/names.p',link436)).
fof(into436,plain,p436 => n436,introduced(definition)).
fof(out436,plain,n436 => p436,introduced(definition)).
fof(named436,plain,n436,inference(resolution,[status(thm)],[next435,into436])).
fof(next436,plain,p437,inference(resolution,[status(thm)],[named436,out436,link436])).
fof(link437,axiom,p437 => p438,file('Problems/names.p',link437)).
fof(into437,plain,p437 => n437,introduced(definition)).
fof(out437,plain,n437 => p437,introduced(definition)).
fof(named437,plain,n437,inference(resolution,[status(thm)],[next436,into437])).
fof(next437,plain,p438,inference(resolution,[status(thm)],[named437,out437,link437])).
fof(link438,axiom,p438 => p439,file('Problems/names.p',link438)).
fof(into438,plain,p438 => n438,introduced(definition)).
fof(out438,plain,n438 => p438,introduced(definition)).
fof(named438,plain,n438,inference(resolution,[status(thm)],[next437,into438])).
fof(next438,plain,p439,inference(resolution,[status(thm)],[named438,out438,link438])).
fof(link439,axiom,p439 => p440,file('Problems/names.p',link439)).
fof(into439,plain,p439 => n439,introduced(definition)).
fof(out439,plain,n439 => p439,introduced(definition)).
fof(named439,plain,n439,inference(resolution,[status(thm)],[next438,into439])).
fof(next439,plain,p440,inference(resolution,[status(thm)],[named439,out439,link439])).
fof(link440,axiom,p440 => p441,file('Problems/names.p',link440)).
fof(into440,plain,p440 => n440,introduced(definition)).
fof(out440,plain,n440 => p440,introduced(definition)).
fof(named440,plain,n440,inference(resolution,[status(thm)],[next439,into440])).
fof(next440,plain,p441,inference(resolution,[status(thm)],[named440,out440,link440])).
fof(link441,axiom,p441 => p442,file('Problems/names.p',link441)).
fof(into441,plain,p441 => n441,introduced(definition)).
fof(out441,plain,n441 => p441,introduced(definition)).
fof(named441,plain,n441,inference(resolution,[status(thm)],[next440,into441])).
fof(next441,plain,p442,inference(resolution,[status(thm)],[named441,out441,link441])).
fof(link442,axiom,p442 => p443,file('Problems/names.p',link442)).
fof(into442,plain,p442 => n442,introduced(definition)).
fof(out442,plain,n442 => p442,introduced(definition)).
fof(named442,plain,n442,inference(resolution,[status(thm)],[next441,into442])).
fof(next442,plain,p443,inference(resolution,[status(thm)],[named442,out442,link442])).
fof(link443,axiom,p443 => p444,file('Problems/names.p',link443)).
fof(into443,plain,p443 => n443,introduced(definition)).
fof(out443,plain,n443 => p443,introduced(definition)).
fof(named443,plain,n443,inference(resolution,[status(thm)],[next442,into443])).
fof(next443,plain,p444,inference(resolution,[status(thm)],[named443,out443,link443])).
fof(link444,axiom,p444 => p445,file('Problems/names.p',link444)).
fof(into444,plain,p444 => n444,introduced(definition)).
fof(out444,plain,n444 => p444,introduced(definition)).
fof(named444,plain,n444,inference(resolution,[status(thm)],[next443,into444])).
fof(next444,plain,p445,inference(resolution,[status(thm)],[named444,out444,link444])).
fof(link445,axiom,p445 => p446,file('Problems/names.p',link445)).
fof(into445,plain,p445 => n445,introduced(definition)).
fof(out445,plain,n445 => p445,introduced(definition)).
fof(named445,plain,n445,inference(resolution,[status(thm)],[next444,into445])).
fof(next445,plain,p446,inference(resolution,[status(thm)],[named445,out445,link445])).
fof(link446,axiom,p446 => p447,file('Problems/names.p',link446)).
fof(into446,plain,p446 => n446,introduced(definition)).
fof(out446,plain,n446 => p446,introduced(definition)).
fof(named446,plain,n446,inference(resolution,[status(thm)],[next445,into446])).
fof(next446,plain,p447,inference(resolution,[status(thm)],[named446,out446,link446])).
fof(link447,axiom,p447 => p448,file('Problems/names.p',link447)).
fof(into447,plain,p447 => n447,introduced(definition)).
fof(out447,plain,n447 => p447,introduced(definition)).
fof(named447,plain,n447,inference(resolution,[status(thm)],[next446,into447])).
fof(next447,plain,p448,inference(resolution,[status(thm)],[named447,out447,link447])).
fof(link448,axiom,p448 => p449,file('Problems/names.p',link448)).
fof(into448,plain,p448 => n448,introduced(definition)).
fof(out448,plain,n448 => p448,introduced(definition)).
fof(named448,plain,n448,inference(resolution,[status(thm)],[next447,into448])).
fof(next448,plain,p449,inference(resolution,[status(thm)],[named448,out448,link448])).
fof(link449,axiom,p449 => p450,file('Problems/names.p',link449)).
fof(into449,plain,p449 => n449,introduced(definition)).
fof(out449,plain,n449 => p449,introduced(definition)).
fof(named449,plain,n449,inference(resolution,[status(thm)],[next448,into449])).
fof(next449,plain,p450,inference(resolution,[status(thm)],[named449,out449,link449])).
fof(link450,axiom,p450 => p451,file('Problems/names.p',link450)).
fof(into450,plain,p450 => n450,introduced(definition)).
fof(out450,plain,n450 => p450,introduced(definition)).
fof(named450,plain,n450,inference(resolution,[status(thm)],[next449,into450])).
fof(next450,plain,p451,inference(resolution,[status(thm)],[named450,out450,link450])).
fof(link451,axiom,p451 => p452,file('Problems/names.p',link451)).
fof(into451,plain,p451 => n451,introduced(definition)).
fof(out451,plain,n451 => p451,introduced(definition)).
fof(named451,plain,n451,inference(resolution,[status(thm)],[next450,into451])).
fof(next451,plain,p452,inference(resolution,[status(thm)],[named451,out451,link451])).
fof(link452,axiom,p452 => p453,file('Problems/names.p',link452)).
fof(into452,plain,p452 => n452,introduced(definition)).
fof(out452,plain,n452 => p452,introduced(definition)).
fof(named452,plain,n452,inference(resolution,[status(thm)],[next451,into452])).
fof(next452,plain,p453,inference(resolution,[status(thm)],[named452,out452,link452])).
fof(link453,axiom,p453 => p454,file('Problems/names.p',link453)).
fof(into453,plain,p453 => n453,introduced(definition)).
fof(out453,plain,n453 => p453,introduced(definition)).
fof(named453,plain,n453,inference(resolution,[status(thm)],[next452,into453])).
fof(next453,plain,p454,inference(resolution,[status(thm)],[named453,out453,link453])).
fof(link454,axiom,p454 => p455,file('Problems/names.p',link454)).
fof(into454,plain,p454 => n454,introduced(definition)).
fof(out454,plain,n454 => p454,introduced(definition)).
fof(named454,plain,n454,inference(resolution,[status(thm)],[next453,into454])).
fof(next454,plain,p455,inference(resolution,[status(thm)],[named454,out454,link454])).
fof(link455,axiom,p455 => p456,file('Problems/names.p',link455)).
fof(into455,plain,p455 => n455,introduced(definition)).
fof(out455,plain,n455 => p455,introduced(definition)).
fof(named455,plain,n455,inference(resolution,[status(thm)],[next454,into455])).
fof(next455,plain,p456,inference(resolution,[status(thm)],[named455,out455,link455])).
fof(link456,axiom,p456 => p457,file('Problems/names.p',link456)).
fof(into456,plain,p456 => n456,introduced(definition)).
fof(out456,plain,n456 => p456,introduced(definition)).
fof(named456,plain,n456,inference(resolution,[status(thm)],[next455,into456])).
fof(next456,plain,p457,inference(resolution,[status(thm)],[named456,out456,link456])).
fof(link457,axiom,p457 => p458,file('Problems/names.p',link457)).
fof(into457,plain,p457 => n457,introduced(definition)).
fof(out457,plain,n457 => p457,introduced(definition)).
fof(named457,plain,n457,inference(resolution,[status(thm)],[next456,into457])).
fof(next457,plain,p458,inference(resolution,[status(thm)],[named457,out457,link457])).
fof(link458,axiom,p458 => p459,file('Problems/names.p',link458)).
fof(into458,plain,p458 => n458,introduced(definition)).
fof(out458,plain,n458 => p458,introduced(definition)).
fof(named458,plain,n458,inference(resolution,[status(thm)],[next457,into458])).
fof(next458,plain,p459,inference(resolution,[status(thm)],[named458,out458,link458])).
fof(link459,axiom,p459 => p460,file('Problems/names.p',link459)).
fof(into459,plain,p459 => n459,introduced(definition)).
fof(out459,plain,n459 => p459,introduced(definition)).
fof(named459,plain,n459,inference(resolution,[status(thm)],[next458,into459])).
fof(next459,plain,p460,inference(resolution,[status(thm)],[named459,out459,link459])).
fof(link460,axiom,p460 => p461,file('Problems/names.p',link460)).
fof(into460,plain,p460 => n460,introduced(definition)).
fof(out460,plain,n460 => p460,introduced(definition)).
fof(named460,plain,n460,inference(resolution,[status(thm)],[next459,into460])).
fof(next460,plain,p461,inference(resolution,[status(thm)],[named460,out460,link460])).
fof(link461,axiom,p461 => p462,file('Problems/names.p',link461)).
fof(into461,plain,p461 => n461,introduced(definition)).
fof(out461,plain,n461 => p461,introduced(definition)).
fof(named461,plain,n461,inference(resolution,[status(thm)],[next460,into461])).
fof(next461,plain,p462,inference(resolution,[status(thm)],[named461,out461,link461])).
fof(link462,axiom,p462 => p463,file('Problems/names.p',link462)).
fof(into462,plain,p462 => n462,introduced(definition)).
fof(out462,plain,n462 => p462,introduced(definition)).
fof(named462,plain,n462,inference(resolution,[status(thm)],[next461,into462])).
fof(next462,plain,p463,inference(resolution,[status(thm)],[named462,out462,link462])).
fof(link463,axiom,p463 => p464,file('Problems/names.p',link463)).
fof(into463,plain,p463 => n463,introduced(definition)).
fof(out463,plain,n463 => p463,introduced(definition)).
fof(named463,plain,n463,inference(resolution,[status(thm)],[next462,into463])).
fof(next463,plain,p464,inference(resolution,[status(thm)],[named463,out463,link463])).
fof(link464,axiom,p464 => p465,file('Problems/names.p',link464)).
fof(into464,plain,p464 => n464,introduced(definition)).
fof(out464,plain,n464 => p464,introduced(definition)).
fof(named464,plain,n464,inference(resolution,[status(thm)],[next463,into464])).
fof(next464,plain,p465,inference(resolution,[status(thm)],[named464,out464,link464])).
fof(link465,axiom,p465 => p466,file('Problems/names.p',link465)).
fof(into465,plain,p465 => n465,introduced(definition)).
fof(out465,plain,n465 => p465,introduced(definition)).
fof(named465,plain,n465,inference(resolution,[status(thm)],[next464,into465])).
fof(next465,plain,p466,inference(resolution,[status(thm)],[named465,out465,link465])).
fof(link466,axiom,p466 => p467,file('Problems/names.p',link466)).
fof(into466,plain,p466 => n466,introduced(definition)).
fof(out466,plain,n466 => p466,introduced(definition)).
fof(named466,plain,n466,inference(resolution,[status(thm)],[next465,into466])).
fof(next466,plain,p467,inference(resolution,[status(thm)],[named466,out466,link466])).
fof(link467,axiom,p467 => p468,file('Problems/names.p',link467)).
fof(into467,plain,p467 => n467,introduced(definition)).
fof(out467,plain,n467 => p467,introduced(definition)).
fof(named467,plain,n467,inference(resolution,[status(thm)],[next466,into467])).
fof(next467,plain,p468,inference(resolution,[status(thm)],[named467,out467,link467])).
fof(link468,axiom,p468 => p469,file('Problems/names.p',link468)).
fof(into468,plain,p468 => n468,introduced(definition)).
fof(out468,plain,n468 => p468,introduced(definition)).
fof(named468,plain,n468,inference(resolution,[status(thm)],[next467,into468])).
fof(next468,plain,p469,inference(resolution,[status(thm)],[named468,out468,link468])).
fof(link469,axiom,p469 => p470,file('Problems/names.p',link469)).
fof(into469,plain,p469 => n469,introduced(definition)).
fof(out469,plain,n469 => p469,introduced(definition)).
fof(named469,plain,n469,inference(resolution,[status(thm)],[next468,into469])).
fof(next469,plain,p470,inference(resolution,[status(thm)],[named469,out469,link469])).
fof(link470,axiom,p470 => p471,file('Problems/names.p',link470)).
fof(into470,plain,p470 => n470,introduced(definition)).
fof(out470,plain,n470 => p470,introduced(definition)).
fof(named470,plain,n470,inference(resolution,[status(thm)],[next469,into470])).
fof(next470,plain,p471,inference(resolution,[status(thm)],[named470,out470,link470])).
fof(link471,axiom,p471 => p472,file('Problems/names.p',link471)).
fof(into471,plain,p471 => n471,introduced(definition)).
fof(out471,plain,n471 => p471,introduced(definition)).
fof(named471,plain,n471,inference(resolution,[status(thm)],[next470,into471])).
fof(next471,plain,p472,inference(resolution,[status(thm)],[named471,out471,link471])).
fof(link472,axiom,p472 => p473,file('Problems/names.p',link472)).
fof(into472,plain,p472 => n472,introduced(definition)).
fof(out472,plain,n472 => p472,introduced(definition)).
fof(named472,plain,n472,inference(resolution,[status(thm)],[next471,into472])).
fof(next472,plain,p473,inference(resolution,[status(thm)],[named472,out472,link472])).
fof(link473,axiom,p473 => p474,file('Problems/names.p',link473)).
fof(into473,plain,p473 => n473,introduced(definition)).
fof(out473,plain,n473 => p473,introduced(definition)).
fof(named473,plain,n473,inference(resolution,[status(thm)],[next472,into473])).
fof(next473,plain,p474,inference(resolution,[status(thm)],[named473,out473,link473])).
fof(link474,axiom,p474 => p475,file('Problems/names.p',link474)).
fof(into474,plain,p474 => n474,introduced(definition)).
fof(out474,plain,n474 => p474,introduced(definition)).
fof(named474,plain,n474,inference(resolution,[status(thm)],[next473,into474])).
fof(next474,plain,p475,inference(resolution,[status(thm)],[named474,out474,link474])).
fof(link475,axiom,p475 => p476,file('Problems/names.p',link475)).
fof(into475,plain,p475 => n475,introduced(definition)).
fof(out475,plain,n475 => p475,introduced(definition)).
fof(named475,plain,n475,inference(resolution,[status(thm)],[next474,into475])).
fof(next475,plain,p476,inference(resolution,[status(thm)],[named475,out475,link475])).
fof(link476,axiom,p476 => p477,file('Problems/names.p',link476)).
fof(into476,plain,p476 => n476,introduced(definition)).
fof(out476,plain,n476 => p476,introduced(definition)).
fof(named476,plain,n476,inference(resolution,[status(thm)],[next475,into476])).
fof(next476,plain,p477,inference(resolution,[status(thm)],[named476,out476,link476])).
fof(link477,axiom,p477 => p478,file('Problems/names.p',link477)).
fof(into477,plain,p477 => n477,introduced(definition)).
fof(out477,plain,n477 => p477,introduced(definition)).
fof(named477,plain,n477,inference(resolution,[status(thm)],[next476,into477])).
fof(next477,plain,p478,inference(resolution,[status(thm)],[named477,out477,link477])).
fof(link478,axiom,p478 => p479,file('Problems/names.p',link478)).
fof(into478,plain,p478 => n478,introduced(definition)).
fof(out478,plain,n478 => p478,introduced(definition)).
fof(named478,plain,n478,inference(resolution,[status(thm)],[next477,into478])).
fof(next478,plain,p479,inference(resolution,[status(thm)],[named478,out478,link478])).
fof(link479,axiom,p479 => p480,file('Problems/names.p',link479)).
fof(into479,plain,p479 => n479,introduced(definition)).
fof(out479,plain,n479 => p479,introduced(definition)).
fof(named479,plain,n479,inference(resolution,[status(thm)],[next478,into479])).
fof(next479,plain,p480,inference(resolution,[status(thm)],[named479,out479,link479])).
fof(link480,axiom,p480 => p481,file('Problems/names.p',link480)).
fof(into480,plain,p480 => n480,introduced(definition)).
fof(out480,plain,n480 => p480,introduced(definition)).
fof(named480,plain,n480,inference(resolution,[status(thm)],[next479,into480])).
fof(next480,plain,p481,inference(resolution,[status(thm)],[named480,out480,link480])).
fof(link481,axiom,p481 => p482,file('Problems/names.p',link481)).
fof(into481,plain,p481 => n481,introduced(definition)).
fof(out481,plain,n481 => p481,introduced(definition)).
fof(named481,plain,n481,inference(resolution,[status(thm)],[next480,into481])).
fof(next481,plain,p482,inference(resolution,[status(thm)],[named481,out481,link481])).
fof(link482,axiom,p482 => p483,file('Problems/names.p',link482)).
fof(into482,plain,p482 => n482,introduced(definition)).
fof(out482,plain,n482 => p482,introduced(definition)).
fof(named482,plain,n482,inference(resolution,[status(thm)],[next481,into482])).
fof(next482,plain,p483,inference(resolution,[status(thm)],[named482,out482,link482])).
fof(link483,axiom,p483 => p484,file('Problems/names.p',link483)).
fof(into483,plain,p483 => n483,introduced(definition)).
fof(out483,plain,n483 => p483,introduced(definition)).
fof(named483,plain,n483,inference(resolution,[status(thm)],[next482,into483])).
fof(next483,plain,p484,inference(resolution,[status(thm)],[named483,out483,link483])).
fof(link484,axiom,p484 => p485,file('Problems/names.p',link484)).
fof(into484,plain,p484 => n484,introduced(definition)).
fof(out484,plain,n484 => p484,introduced(definition)).
fof(named484,plain,n484,inference(resolution,[status(thm)],[next483,into484])).
fof(next484,plain,p485,inference(resolution,[status(thm)],[named484,out484,link484])).
fof(link485,axiom,p485 => p486,file('Problems/names.p',link485)).
fof(into485,plain,p485 => n485,introduced(definition)).
fof(out485,plain,n485 => p485,introduced(definition)).
fof(named485,plain,n485,inference(resolution,[status(thm)],[next484,into485])).
fof(next485,plain,p486,inference(resolution,[status(thm)],[named485,out485,link485])).
fof(link486,axiom,p486 => p487,file('Problems/names.p',link486)).
fof(into486,plain,p486 => n486,introduced(definition)).
fof(out486,plain,n486 => p486,introduced(definition)).
fof(named486,plain,n486,inference(resolution,[status(thm)],[next485,into486])).
fof(next486,plain,p487,inference(resolution,[status(thm)],[named486,out486,link486])).
fof(link487,axiom,p487 => p488,file('Problems/names.p',link487)).
fof(into487,plain,p487 => n487,introduced(definition)).
fof(out487,plain,n487 => p487,introduced(definition)).
fof(named487,plain,n487,inference(resolution,[status(thm)],[next486,into487])).
fof(next487,plain,p488,inference(resolution,[status(thm)],[named487,out487,link487])).
fof(link488,axiom,p488 => p489,file('Problems/names.p',link488)).
fof(into488,plain,p488 => n488,introduced(definition)).
fof(out488,plain,n488 => p488,introduced(definition)).
fof(named488,plain,n488,inference(resolution,[status(thm)],[next487,into488])).
fof(next488,plain,p489,inference(resolution,[status(thm)],[named488,out488,link488])).
fof(link489,axiom,p489 => p490,file('Problems/names.p',link489)).
fof(into489,plain,p489 => n489,introduced(definition)).
fof(out489,plain,n489 => p489,introduced(definition)).
fof(named489,plain,n489,inference(resolution,[status(thm)],[next488,into489])).
fof(next489,plain,p490,inference(resolution,[status(thm)],[named489,out489,link489])).
fof(link490,axiom,p490 => p491,file('Problems/names.p',link490)).
fof(into490,plain,p490 => n490,introduced(definition)).
fof(out490,plain,n490 => p490,introduced(definition)).
fof(named490,plain,n490,inference(resolution,[status(thm)],[next489,into490])).
fof(next490,plain,p491,inference(resolution,[status(thm)],[named490,out490,link490])).
fof(link491,axiom,p491 => p492,file('Problems/names.p',link491)).
fof(into491,plain,p491 => n491,introduced(definition)).
fof(out491,plain,n491 => p491,introduced(definition)).
fof(named491,plain,n491,inference(resolution,[status(thm)],[next490,into491])).
fof(next491,plain,p492,inference(resolution,[status(thm)],[named491,out491,link491])).
fof(link492,axiom,p492 => p493,file('Problems/names.p',link492)).
fof(into492,plain,p492 => n492,introduced(definition)).
fof(out492,plain,n492 => p492,introduced(definition)).
fof(named492,plain,n492,inference(resolution,[status(thm)],[next491,into492])).
fof(next492,plain,p493,inference(resolution,[status(thm)],[named492,out492,link492])).
fof(link493,axiom,p493 => p494,file('Problems/names.p',link493)).
fof(into493,plain,p493 => n493,introduced(definition)).
fof(out493,plain,n493 => p493,introduced(definition)).
fof(named493,plain,n493,inference(resolution,[status(thm)],[next492,into493])).
fof(next493,plain,p494,inference(resolution,[status(thm)],[named493,out493,link493])).
fof(link494,axiom,p494 => p495,file('Problems/names.p',link494)).
fof(into494,plain,p494 => n494,introduced(definition)).
fof(out494,plain,n494 => p494,introduced(definition)).
fof(named494,plain,n494,inference(resolution,[status(thm)],[next493,into494])).
fof(next494,plain,p495,inference(resolution,[status(thm)],[named494,out494,link494])).
fof(link495,axiom,p495 => p496,file('Problems/names.p',link495)).
fof(into495,plain,p495 => n495,introduced(definition)).
fof(out495,plain,n495 => p495,introduced(definition)).
fof(named495,plain,n495,inference(resolution,[status(thm)],[next494,into495])).
fof(next495,plain,p496,inference(resolution,[status(thm)],[named495,out495,link495])).
fof(link496,axiom,p496 => p497,file('Problems/names.p',link496)).
fof(into496,plain,p496 => n496,introduced(definition)).
fof(out496,plain,n496 => p496,introduced(definition)).
fof(named496,plain,n496,inference(resolution,[status(thm)],[next495,into496])).
fof(next496,plain,p497,inference(resolution,[status(thm)],[named496,out496,link496])).
fof(link497,axiom,p497 => p498,file('Problems/names.p',link497)).
fof(into497,plain,p497 => n497,introduced(definition)).
fof(out497,plain,n497 => p497,introduced(definition)).
fof(named497,plain,n497,inference(resolution,[status(thm)],[next496,into497])).
fof(next497,plain,p498,inference(resolution,[status(thm)],[named497,out497,link497])).
fof(link498,axiom,p498 => p499,file('Problems/names.p',link498)).
fof(into498,plain,p498 => n498,introduced(definition)).
fof(out498,plain,n498 => p498,introduced(definition)).
fof(named498,plain,n498,inference(resolution,[status(thm)],[next497,into498])).
fof(next498,plain,p499,inference(resolution,[status(thm)],[named498,out498,link498])).
fof(link499,axiom,p499 => p500,file('Problems/names.p',link499)).
fof(into499,plain,p499 => n499,introduced(definition)).
fof(out499,plain,n499 => p499,introduced(definition)).
fof(named499,plain,n499,inference(resolution,[status(thm)],[next498,into499])).
fof(next499,plain,p500,inference(resolution,[status(thm)],[named499,out499,link499])).
fof(link500,axiom,p500 => p501,file('Problems/names.p',link500)).
fof(into500,plain,p500 => n500,introduced(definition)).
fof(out500,plain,n500 => p500,introduced(definition)).
fof(named500,plain,n500,inference(resolution,[status(thm)],[next499,into500])).
fof(next500,plain,p501,inference(resolution,[status(thm)],[named500,out500,link500])).
fof(link501,axiom,p501 => p502,file('Problems/names.p',link501)).
fof(into501,plain,p501 => n501,introduced(definition)).
fof(out501,plain,n501 => p501,introduced(definition)).
fof(named501,plain,n501,inference(resolution,[status(thm)],[next500,into501])).
fof(next501,plain,p502,inference(resolution,[status(thm)],[named501,out501,link501])).
fof(link502,axiom,p502 => p503,file('Problems/names.p',link502)).
fof(into502,plain,p502 => n502,introduced(definition)).
fof(out502,plain,n502 => p502,introduced(definition)).
fof(named502,plain,n502,inference(resolution,[status(thm)],[next501,into502])).
fof(next502,plain,p503,inference(resolution,[status(thm)],[named502,out502,link502])).
fof(link503,axiom,p503 => p504,file('Problems/names.p',link503)).
fof(into503,plain,p503 => n503,introduced(definition)).
fof(out503,plain,n503 => p503,introduced(definition)).
fof(named503,plain,n503,inference(resolution,[status(thm)],[next502,into503])).
fof(next503,plain,p504,inference(resolution,[status(thm)],[named503,out503,link503])).
fof(link504,axiom,p504 => p505,file('Problems/names.p',link504)).
fof(into504,plain,p504 => n504,introduced(definition)).
fof(out504,plain,n504 => p504,introduced(definition)).
fof(named504,plain,n504,inference(resolution,[status(thm)],[next503,into504])).
fof(next504,plain,p505,inference(resolution,[status(thm)],[named504,out504,link504])).
fof(link505,axiom,p505 => p506,file('Problems/names.p',link505)).
fof(into505,plain,p505 => n505,introduced(definition)).
fof(out505,plain,n505 => p505,introduced(definition)).
fof(named505,plain,n505,inference(resolution,[status(thm)],[next504,into505])).
fof(next505,plain,p506,inference(resolution,[status(thm)],[named505,out505,link505])).
fof(link506,axiom,p506 => p507,file('Problems/names.p',link506)).
fof(into506,plain,p506 => n506,introduced(definition)).
fof(out506,plain,n506 => p506,introduced(definition)).
fof(named506,plain,n506,inference(resolution,[status(thm)],[next505,into506])).
fof(next506,plain,p507,inference(resolution,[status(thm)],[named506,out506,link506])).
fof(link507,axiom,p507 => p508,file('Problems/names.p',link507)).
fof(into507,plain,p507 => n507,introduced(definition)).
fof(out507,plain,n507 => p507,introduced(definition)).
fof(named507,plain,n507,inference(resolution,[status(thm)],[next506,into507])).
fof(next507,plain,p508,inference(resolution,[status(thm)],[named507,out507,link507])).
fof(link508,axiom,p508 => p509,file('Problems/names.p',link508)).
fof(into508,plain,p508 => n508,introduced(definition)).
fof(out508,plain,n508 => p508,introduced(definition)).
fof(named508,plain,n508,inference(resolution,[status(thm)],[next507,into508])).
fof(next508,plain,p509,inference(resolution,[status(thm)],[named508,out508,link508])).
fof(link509,axiom,p509 => p510,file('Problems/names.p',link509)).
fof(into509,plain,p509 => n509,introduced(definition)).
fof(out509,plain,n509 => p509,introduced(definition)).
fof(named509,plain,n509,inference(resolution,[status(thm)],[next508,into509])).
fof(next509,plain,p510,inference(resolution,[status(thm)],[named509,out509,link509])).
fof(link510,axiom,p510 => p511,file('Problems/names.p',link510)).
fof(into510,plain,p510 => n510,introduced(definition)).
fof(out510,plain,n510 => p510,introduced(definition)).
fof(named510,plain,n510,inference(resolution,[status(thm)],[next509,into510])).
fof(next510,plain,p511,inference(resolution,[status(thm)],[named510,out510,link510])).
fof(link511,axiom,p511 => p512,file('Problems/names.p',link511)).
fof(into511,plain,p511 => n511,introduced(definition)).
fof(out511,plain,n511 => p511,introduced(definition)).
fof(named511,plain,n511,inference(resolution,[status(thm)],[next510,into511])).
fof(next511,plain,p512,inference(resolution,[status(thm)],[named511,out511,link511])).
fof(link512,axiom,p512 => p513,file('Problems/names.p',link512)).
fof(into512,plain,p512 => n512,introduced(definition)).
fof(out512,plain,n512 => p512,introduced(definition)).
fof(named512,plain,n512,inference(resolution,[status(thm)],[next511,into512])).
fof(next512,plain,p513,inference(resolution,[status(thm)],[named512,out512,link512])).
fof(link513,axiom,p513 => p514,file('Problems/names.p',link513)).
fof(into513,plain,p513 => n513,introduced(definition)).
fof(out513,plain,n513 => p513,introduced(definition)).
fof(named513,plain,n513,inference(resolution,[status(thm)],[next512,into513])).
fof(next513,plain,p514,inference(resolution,[status(thm)],[named513,out513,link513])).
fof(link514,axiom,p514 => p515,file('Problems/names.p',link514)).
fof(into514,plain,p514 => n514,introduced(definition)).
fof(out514,plain,n514 => p514,introduced(definition)).
fof(named514,plain,n514,inference(resolution,[status(thm)],[next513,into514])).
fof(next514,plain,p515,inference(resolution,[status(thm)],[named514,out514,link514])).
fof(link515,axiom,p515 => p516,file('Problems/names.p',link515)).
fof(into515,plain,p515 => n515,introduced(definition)).
fof(out515,plain,n515 => p515,introduced(definition)).
fof(named515,plain,n515,inference(resolution,[status(thm)],[next514,into515])).
fof(next515,plain,p516,inference(resolution,[status(thm)],[named515,out515,link515])).
fof(link516,axiom,p516 => p517,file('Problems/names.p',link516)).
fof(into516,plain,p516 => n516,introduced(definition)).
fof(out516,plain,n516 => p516,introduced(definition)).
fof(named516,plain,n516,inference(resolution,[status(thm)],[next515,into516])).
fof(next516,plain,p517,inference(resolution,[status(thm)],[named516,out516,link516])).
fof(link517,axiom,p517 => p518,file('Problems/names.p',link517)).
fof(into517,plain,p517 => n517,introduced(definition)).
fof(out517,plain,n517 => p517,introduced(definition)).
fof(named517,plain,n517,inference(resolution,[status(thm)],[next516,into517])).
fof(next517,plain,p518,inference(resolution,[status(thm)],[named517,out517,link517])).
fof(link518,axiom,p518 => p519,file('Problems/names.p',link518)).
fof(into518,plain,p518 => n518,introduced(definition)).
fof(out518,plain,n518 => p518,introduced(definition)).
fof(named518,plain,n518,inference(resolution,[status(thm)],[next517,into518])).
fof(next518,plain,p519,inference(resolution,[status(thm)],[named518,out518,link518])).
fof(link519,axiom,p519 => p520,file('Problems/names.p',link519)).
fof(into519,plain,p519 => n519,introduced(definition)).
fof(out519,plain,n519 => p519,introduced(definition)).
fof(named519,plain,n519,inference(resolution,[status(thm)],[next518,into519])).
fof(next519,plain,p520,inference(resolution,[status(thm)],[named519,out519,link519])).
fof(link520,axiom,p520 => p521,file('Problems/names.p',link520)).
fof(into520,plain,p520 => n520,introduced(definition)).
fof(out520,plain,n520 => p520,introduced(definition)).
fof(named520,plain,n520,inference(resolution,[status(thm)],[next519,into520])).
fof(next520,plain,p521,inference(resolution,[status(thm)],[named520,out520,link520])).
fof(link521,axiom,p521 => p522,file('Problems/names.p',link521)).
fof(into521,plain,p521 => n521,introduced(definition)).
fof(out521,plain,n521 => p521,introduced(definition)).
fof(named521,plain,n521,inference(resolution,[status(thm)],[next520,into521])).
fof(next521,plain,p522,inference(resolution,[status(thm)],[named521,out521,link521])).
fof(link522,axiom,p522 => p523,file('Problems/names.p',link522)).
fof(into522,plain,p522 => n522,introduced(definition)).
fof(out522,plain,n522 => p522,introduced(definition)).
fof(named522,plain,n522,inference(resolution,[status(thm)],[next521,into522])).
fof(next522,plain,p523,inference(resolution,[status(thm)],[named522,out522,link522])).
fof(link523,axiom,p523 => p524,file('Problems/names.p',link523)).
fof(into523,plain,p523 => n523,introduced(definition)).
fof(out523,plain,n523 => p523,introduced(definition)).
fof(named523,plain,n523,inference(resolution,[status(thm)],[next522,into523])).
fof(next523,plain,p524,inference(resolution,[status(thm)],[named523,out523,link523])).
fof(link524,axiom,p524 => p525,file('Problems/names.p',link524)).
fof(into524,plain,p524 => n524,introduced(definition)).
fof(out524,plain,n524 => p524,introduced(definition)).
fof(named524,plain,n524,inference(resolution,[status(thm)],[next523,into524])).
fof(next524,plain,p525,inference(resolution,[status(thm)],[named524,out524,link524])).
fof(link525,axiom,p525 => p526,file('Problems/names.p',link525)).
fof(into525,plain,p525 => n525,introduced(definition)).
fof(out525,plain,n525 => p525,introduced(definition)).
fof(named525,plain,n525,inference(resolution,[status(thm)],[next524,into525])).
fof(next525,plain,p526,inference(resolution,[status(thm)],[named525,out525,link525])).
fof(link526,axiom,p526 => p527,file('Problems/names.p',link526)).
fof(into526,plain,p526 => n526,introduced(definition)).
fof(out526,plain,n526 => p526,introduced(definition)).
fof(named526,plain,n526,inference(resolution,[status(thm)],[next525,into526])).
fof(next526,plain,p527,inference(resolution,[status(thm)],[named526,out526,link526])).
fof(link527,axiom,p527 => p528,file('Problems/names.p',link527)).
fof(into527,plain,p527 => n527,introduced(definition)).
fof(out527,plain,n527 => p527,introduced(definition)).
fof(named527,plain,n527,inference(resolution,[status(thm)],[next526,into527])).
fof(next527,plain,p528,inference(resolution,[status(thm)],[named527,out527,link527])).
fof(link528,axiom,p528 => p529,file('Problems/names.p',link528)).
fof(into528,plain,p528 => n528,introduced(definition)).
fof(out528,plain,n528 => p528,introduced(definition)).
fof(named528,plain,n528,inference(resolution,[status(thm)],[next527,into528])).
fof(next528,plain,p529,inference(resolution,[status(thm)],[named528,out528,link528])).
fof(link529,axiom,p529 => p530,file('Problems/names.p',link529)).
fof(into529,plain,p529 => n529,introduced(definition)).
fof(out529,plain,n529 => p529,introduced(definition)).
fof(named529,plain,n529,inference(resolution,[status(thm)],[next528,into529])).
fof(next529,plain,p530,inference(resolution,[status(thm)],[named529,out529,link529])).
fof(link530,axiom,p530 => p531,file('Problems/names.p',link530)).
fof(into530,plain,p530 => n530,introduced(definition)).
fof(out530,plain,n530 => p530,introduced(definition)).
fof(named530,plain,n530,inference(resolution,[status(thm)],[next529,into530])).
fof(next530,plain,p531,inference(resolution,[status(thm)],[named530,out530,link530])).
fof(link531,axiom,p531 => p532,file('Problems/names.p',link531)).
fof(into531,plain,p531 => n531,introduced(definition)).
fof(out531,plain,n531 => p531,introduced(definition)).
fof(named531,plain,n531,inference(resolution,[status(thm)],[next530,into531])).
fof(next531,plain,p532,inference(resolution,[status(thm)],[named531,out531,link531])).
fof(link532,axiom,p532 => p533,file('Problems/names.p',link532)).
fof(into532,plain,p532 => n532,introduced(definition)).
fof(out532,plain,n532 => p532,introduced(definition)).
fof(named532,plain,n532,inference(resolution,[status(thm)],[next531,into532])).
fof(next532,plain,p533,inference(resolution,[status(thm)],[named532,out532,link532])).
fof(link533,axiom,p533 => p534,file('Problems/names.p',link533)).
fof(into533,plain,p533 => n533,introduced(definition)).
fof(out533,plain,n533 => p533,introduced(definition)).
fof(named533,plain,n533,inference(resolution,[status(thm)],[next532,into533])).
fof(next533,plain,p534,inference(resolution,[status(thm)],[named533,out533,link533])).
fof(link534,axiom,p534 => p535,file('Problems/names.p',link534)).
fof(into534,plain,p534 => n534,introduced(definition)).
fof(out534,plain,n534 => p534,introduced(definition)).
fof(named534,plain,n534,inference(resolution,[status(thm)],[next533,into534])).
fof(next534,plain,p535,inference(resolution,[status(thm)],[named534,out534,link534])).
fof(link535,axiom,p535 => p536,file('Problems/names.p',link535)).
fof(into535,plain,p535 => n535,introduced(definition)).
fof(out535,plain,n535 => p535,introduced(definition)).
fof(named535,plain,n535,inference(resolution,[status(thm)],[next534,into535])).
fof(next535,plain,p536,inference(resolution,[status(thm)],[named535,out535,link535])).
fof(link536,axiom,p536 => p537,file('Problems/names.p',link536)).
fof(into536,plain,p536 => n536,introduced(definition)).
fof(out536,plain,n536 => p536,introduced(definition)).
fof(named536,plain,n536,inference(resolution,[status(thm)],[next535,into536])).
fof(next536,plain,p537,inference(resolution,[status(thm)],[named536,out536,link536])).
fof(link537,axiom,p537 => p538,file('Problems/names.p',link537)).
fof(into537,plain,p537 => n537,introduced(definition)).
fof(out537,plain,n537 => p537,introduced(definition)).
fof(named537,plain,n537,inference(resolution,[status(thm)],[next536,into537])).
fof(next537,plain,p538,inference(resolution,[status(thm)],[named537,out537,link537])).
fof(link538,axiom,p538 => p539,file('Problems/names.p',link538)).
fof(into538,plain,p538 => n538,introduced(definition)).
fof(out538,plain,n538 => p538,introduced(definition)).
fof(named538,plain,n538,inference(resolution,[status(thm)],[next537,into538])).
fof(next538,plain,p539,inference(resolution,[status(thm)],[named538,out538,link538])).
fof(link539,axiom,p539 => p540,file('Problems/names.p',link539)).
fof(into539,plain,p539 => n539,introduced(definition)).
fof(out539,plain,n539 => p539,introduced(definition)).
fof(named539,plain,n539,inference(resolution,[status(thm)],[next538,into539])).
fof(next539,plain,p540,inference(resolution,[status(thm)],[named539,out539,link539])).
fof(link540,axiom,p540 => p541,file('Problems/names.p',link540)).
fof(into540,plain,p540 => n540,introduced(definition)).
fof(out540,plain,n540 => p540,introduced(definition)).
fof(named540,plain,n540,inference(resolution,[status(thm)],[next539,into540])).
fof(next540,plain,p541,inference(resolution,[status(thm)],[named540,out540,link540])).
fof(link541,axiom,p541 => p542,file('Problems/names.p',link541)).
fof(into541,plain,p541 => n541,introduced(definition)).
fof(out541,plain,n541 => p541,introduced(definition)).
fof(named541,plain,n541,inference(resolution,[status(thm)],[next540,into541])).
fof(next541,plain,p542,inference(resolution,[status(thm)],[named541,out541,link541])).
fof(link542,axiom,p542 => p543,file('Problems/names.p',link542)).
fof(into542,plain,p542 => n542,introduced(definition)).
fof(out542,plain,n542 => p542,introduced(definition)).
fof(named542,plain,n542,inference(resolution,[status(thm)],[next541,into542])).
fof(next542,plain,p543,inference(resolution,[status(thm)],[named542,out542,link542])).
fof(link543,axiom,p543 => p544,file('Problems/names.p',link543)).
fof(into543,plain,p543 => n543,introduced(definition)).
fof(out543,plain,n543 => p543,introduced(definition)).
fof(named543,plain,n543,inference(resolution,[status(thm)],[next542,into543])).
fof(next543,plain,p544,inference(resolution,[status(thm)],[named543,out543,link543])).
fof(link544,axiom,p544 => p545,file('Problems/names.p',link544)).
fof(into544,plain,p544 => n544,introduced(definition)).
fof(out544,plain,n544 => p544,introduced(definition)).
fof(named544,plain,n544,inference(resolution,[status(thm)],[next543,into544])).
fof(next544,plain,p545,inference(resolution,[status(thm)],[named544,out544,link544])).
fof(link545,axiom,p545 => p546,file('Problems/names.p',link545)).
fof(into545,plain,p545 => n545,introduced(definition)).
fof(out545,plain,n545 => p545,introduced(definition)).
fof(named545,plain,n545,inference(resolution,[status(thm)],[next544,into545])).
fof(next545,plain,p546,inference(resolution,[status(thm)],[named545,out545,link545])).
fof(link546,axiom,p546 => p547,file('Problems/names.p',link546)).
fof(into546,plain,p546 => n546,introduced(definition)).
fof(out546,plain,n546 => p546,introduced(definition)).
fof(named546,plain,n546,inference(resolution,[status(thm)],[next545,into546])).
fof(next546,plain,p547,inference(resolution,[status(thm)],[named546,out546,link546])).
fof(link547,axiom,p547 => p548,file('Problems/names.p',link547)).
fof(into547,plain,p547 => n547,introduced(definition)).
fof(out547,plain,n547 => p547,introduced(definition)).
fof(named547,plain,n547,inference(resolution,[status(thm)],[next546,into547])).
fof(next547,plain,p548,inference(resolution,[status(thm)],[named547,out547,link547])).
fof(link548,axiom,p548 => p549,file('Problems/names.p',link548)).
fof(into548,plain,p548 => n548,introduced(definition)).
fof(out548,plain,n548 => p548,introduced(definition)).
fof(named548,plain,n548,inference(resolution,[status(thm)],[next547,into548])).
fof(next548,plain,p549,inference(resolution,[status(thm)],[named548,out548,link548])).
fof(link549,axiom,p549 => p550,file('Problems/names.p',link549)).
fof(into549,plain,p549 => n549,introduced(definition)).
fof(out549,plain,n549 => p549,introduced(definition)).
fof(named549,plain,n549,inference(resolution,[status(thm)],[next548,into549])).
fof(next549,plain,p550,inference(resolution,[status(thm)],[named549,out549,link549])).
fof(link550,axiom,p550 => p551,file('Problems/names.p',link550)).
fof(into550,plain,p550 => n550,introduced(definition)).
fof(out550,plain,n550 => p550,introduced(definition)).
fof(named550,plain,n550,inference(resolution,[status(thm)],[next549,into550])).
fof(next550,plain,p551,inference(resolution,[status(thm)],[named550,out550,link550])).
fof(link551,axiom,p551 => p552,file('Problems/names.p',link551)).
fof(into551,plain,p551 => n551,introduced(definition)).
fof(out551,plain,n551 => p551,introduced(definition)).
fof(named551,plain,n551,inference(resolution,[status(thm)],[next550,into551])).
fof(next551,plain,p552,inference(resolution,[status(thm)],[named551,out551,link551])).
fof(link552,axiom,p552 => p553,file('Problems/names.p',link552)).
fof(into552,plain,p552 => n552,introduced(definition)).
fof(out552,plain,n552 => p552,introduced(definition)).
fof(named552,plain,n552,inference(resolution,[status(thm)],[next551,into552])).
fof(next552,plain,p553,inference(resolution,[status(thm)],[named552,out552,link552])).
fof(link553,axiom,p553 => p554,file('Problems/names.p',link553)).
fof(into553,plain,p553 => n553,introduced(definition)).
fof(out553,plain,n553 => p553,introduced(definition)).
fof(named553,plain,n553,inference(resolution,[status(thm)],[next552,into553])).
fof(next553,plain,p554,inference(resolution,[status(thm)],[named553,out553,link553])).
fof(link554,axiom,p554 => p555,file('Problems/names.p',link554)).
fof(into554,plain,p554 => n554,introduced(definition)).
fof(out554,plain,n554 => p554,introduced(definition)).
fof(named554,plain,n554,inference(resolution,[status(thm)],[next553,into554])).
fof(next554,plain,p555,inference(resolution,[status(thm)],[named554,out554,link554])).
fof(link555,axiom,p555 => p556,file('Problems/names.p',link555)).
fof(into555,plain,p555 => n555,introduced(definition)).
fof(out555,plain,n555 => p555,introduced(definition)).
fof(named555,plain,n555,inference(resolution,[status(thm)],[next554,into555])).
fof(next555,plain,p556,inference(resolution,[status(thm)],[named555,out555,link555])).
fof(link556,axiom,p556 => p557,file('Problems/names.p',link556)).
fof(into556,plain,p556 => n556,introduced(definition)).
fof(out556,plain,n556 => p556,introduced(definition)).
fof(named556,plain,n556,inference(resolution,[status(thm)],[next555,into556])).
fof(next556,plain,p557,inference(resolution,[status(thm)],[named556,out556,link556])).
fof(link557,axiom,p557 => p558,file('Problems/names.p',link557)).
fof(into557,plain,p557 => n557,introduced(definition)).
fof(out557,plain,n557 => p557,introduced(definition)).
fof(named557,plain,n557,inference(resolution,[status(thm)],[next556,into557])).
fof(next557,plain,p558,inference(resolution,[status(thm)],[named557,out557,link557])).
fof(link558,axiom,p558 => p559,file('Problems/names.p',link558)).
fof(into558,plain,p558 => n558,introduced(definition)).
fof(out558,plain,n558 => p558,introduced(definition)).
fof(named558,plain,n558,inference(resolution,[status(thm)],[next557,into558])).
fof(next558,plain,p559,inference(resolution,[status(thm)],[named558,out558,link558])).
fof(link559,axiom,p559 => p560,file('Problems/names.p',link559)).
fof(into559,plain,p559 => n559,introduced(definition)).
fof(out559,plain,n559 => p559,introduced(definition)).
fof(named559,plain,n559,inference(resolution,[status(thm)],[next558,into559])).
fof(next559,plain,p560,inference(resolution,[status(thm)],[named559,out559,link559])).
fof(link560,axiom,p560 => p561,file('Problems/names.p',link560)).
fof(into560,plain,p560 => n560,introduced(definition)).
fof(out560,plain,n560 => p560,introduced(definition)).
fof(named560,plain,n560,inference(resolution,[status(thm)],[next559,into560])).
fof(next560,plain,p561,inference(resolution,[status(thm)],[named560,out560,link560])).
fof(link561,axiom,p561 => p562,file('Problems/names.p',link561)).
fof(into561,plain,p561 => n561,introduced(definition)).
fof(out561,plain,n561 => p561,introduced(definition)).
fof(named561,plain,n561,inference(resolution,[status(thm)],[next560,into561])).
fof(next561,plain,p562,inference(resolution,[status(thm)],[named561,out561,link561])).
fof(link562,axiom,p562 => p563,file('Problems/names.p',link562)).
fof(into562,plain,p562 => n562,introduced(definition)).
fof(out562,plain,n562 => p562,introduced(definition)).
fof(named562,plain,n562,inference(resolution,[status(thm)],[next561,into562])).
fof(next562,plain,p563,inference(resolution,[status(thm)],[named562,out562,link562])).
fof(link563,axiom,p563 => p564,file('Problems/names.p',link563)).
fof(into563,plain,p563 => n563,introduced(definition)).
fof(out563,plain,n563 => p563,introduced(definition)).
fof(named563,plain,n563,inference(resolution,[status(thm)],[next562,into563])).
fof(next563,plain,p564,inference(resolution,[status(thm)],[named563,out563,link563])).
fof(link564,axiom,p564 => p565,file('Problems/names.p',link564)).
fof(into564,plain,p564 => n564,introduced(definition)).
fof(out564,plain,n564 => p564,introduced(definition)).
fof(named564,plain,n564,inference(resolution,[status(thm)],[next563,into564])).
fof(next564,plain,p565,inference(resolution,[status(thm)],[named564,out564,link564])).
fof(link565,axiom,p565 => p566,file('Problems/names.p',link565)).
fof(into565,plain,p565 => n565,introduced(definition)).
fof(out565,plain,n565 => p565,introduced(definition)).
fof(named565,plain,n565,inference(resolution,[status(thm)],[next564,into565])).
fof(next565,plain,p566,inference(resolution,[status(thm)],[named565,out565,link565])).
fof(link566,axiom,p566 => p567,file('Problems/names.p',link566)).
fof(into566,plain,p566 => n566,introduced(definition)).
fof(out566,plain,n566 => p566,introduced(definition)).
fof(named566,plain,n566,inference(resolution,[status(thm)],[next565,into566])).
fof(next566,plain,p567,inference(resolution,[status(thm)],[named566,out566,link566])).
fof(link567,axiom,p567 => p568,file('Problems/names.p',link567)).
fof(into567,plain,p567 => n567,introduced(definition)).
fof(out567,plain,n567 => p567,introduced(definition)).
fof(named567,plain,n567,inference(resolution,[status(thm)],[next566,into567])).
fof(next567,plain,p568,inference(resolution,[status(thm)],[named567,out567,link567])).
fof(link568,axiom,p568 => p569,file('Problems/names.p',link568)).
fof(into568,plain,p568 => n568,introduced(definition)).
fof(out568,plain,n568 => p568,introduced(definition)).
fof(named568,plain,n568,inference(resolution,[status(thm)],[next567,into568])).
fof(next568,plain,p569,inference(resolution,[status(thm)],[named568,out568,link568])).
fof(link569,axiom,p569 => p570,file('Problems/names.p',link569)).
fof(into569,plain,p569 => n569,introduced(definition)).
fof(out569,plain,n569 => p569,introduced(definition)).
fof(named569,plain,n569,inference(resolution,[status(thm)],[next568,into569])).
fof(next569,plain,p570,inference(resolution,[status(thm)],[named569,out569,link569])).
fof(link570,axiom,p570 => p571,file('Problems/names.p',link570)).
fof(into570,plain,p570 => n570,introduced(definition)).
fof(out570,plain,n570 => p570,introduced(definition)).
fof(named570,plain,n570,inference(resolution,[status(thm)],[next569,into570])).
fof(next570,plain,p571,inference(resolution,[status(thm)],[named570,out570,link570])).
fof(link571,axiom,p571 => p572,file('Problems/names.p',link571)).
fof(into571,plain,p571 => n571,introduced(definition)).
fof(out571,plain,n571 => p571,introduced(definition)).
fof(named571,plain,n571,inference(resolution,[status(thm)],[next570,into571])).
fof(next571,plain,p572,inference(resolution,[status(thm)],[named571,out571,link571])).
fof(link572,axiom,p572 => p573,file('Problems/names.p',link572)).
fof(into572,plain,p572 => n572,introduced(definition)).
fof(out572,plain,n572 => p572,introduced(definition)).
fof(named572,plain,n572,inference(resolution,[status(thm)],[next571,into572])).
fof(next572,plain,p573,inference(resolution,[status(thm)],[named572,out572,link572])).
fof(link573,axiom,p573 => p574,file('Problems/names.p',link573)).
fof(into573,plain,p573 => n573,introduced(definition)).
fof(out573,plain,n573 => p573,introduced(definition)).
fof(named573,plain,n573,inference(resolution,[status(thm)],[next572,into573])).
fof(next573,plain,p574,inference(resolution,[status(thm)],[named573,out573,link573])).
fof(link574,axiom,p574 => p575,file('Problems/names.p',link574)).
fof(into574,plain,p574 => n574,introduced(definition)).
fof(out574,plain,n574 => p574,introduced(definition)).
fof(named574,plain,n574,inference(resolution,[status(thm)],[next573,into574])).
fof(next574,plain,p575,inference(resolution,[status(thm)],[named574,out574,link574])).
fof(link575,axiom,p575 => p576,file('Problems/names.p',link575)).
fof(into575,plain,p575 => n575,introduced(definition)).
fof(out575,plain,n575 => p575,introduced(definition)).
fof(named575,plain,n575,inference(resolution,[status(thm)],[next574,into575])).
fof(next575,plain,p576,inference(resolution,[status(thm)],[named575,out575,link575])).
fof(link576,axiom,p576 => p577,file('Problems/names.p',link576)).
fof(into576,plain,p576 => n576,introduced(definition)).
fof(out576,plain,n576 => p576,introduced(definition)).
fof(named576,plain,n576,inference(resolution,[status(thm)],[next575,into576])).
fof(next576,plain,p577,inference(resolution,[status(thm)],[named576,out576,link576])).
fof(link577,axiom,p577 => p578,file('Problems/names.p',link577)).
fof(into577,plain,p577 => n577,introduced(definition)).
fof(out577,plain,n577 => p577,introduced(definition)).
fof(named577,plain,n577,inference(resolution,[status(thm)],[next576,into577])).
fof(next577,plain,p578,inference(resolution,[status(thm)],[named577,out577,link577])).
fof(link578,axiom,p578 => p579,file('Problems/names.p',link578)).
fof(into578,plain,p578 => n578,introduced(definition)).
fof(out578,plain,n578 => p578,introduced(definition)).
fof(named578,plain,n578,inference(resolution,[status(thm)],[next577,into578])).
fof(next578,plain,p579,inference(resolution,[status(thm)],[named578,out578,link578])).
fof(link579,axiom,p579 => p580,file('Problems/names.p',link579)).
fof(into579,plain,p579 => n579,introduced(definition)).
fof(out579,plain,n579 => p579,introduced(definition)).
fof(named579,plain,n579,inference(resolution,[status(thm)],[next578,into579])).
fof(next579,plain,p580,inference(resolution,[status(thm)],[named579,out579,link579])).
fof(link580,axiom,p580 => p581,file('Problems/names.p',link580)).
fof(into580,plain,p580 => n580,introduced(definition)).
fof(out580,plain,n580 => p580,introduced(definition)).
fof(named580,plain,n580,inference(resolution,[status(thm)],[next579,into580])).
fof(next580,plain,p581,inference(resolution,[status(thm)],[named580,out580,link580])).
fof(link581,axiom,p581 => p582,file('Problems/names.p',link581)).
fof(into581,plain,p581 => n581,introduced(definition)).
fof(out581,plain,n581 => p581,introduced(definition)).
fof(named581,plain,n581,inference(resolution,[status(thm)],[next580,into581])).
fof(next581,plain,p582,inference(resolution,[status(thm)],[named581,out581,link581])).
fof(link582,axiom,p582 => p583,file('Problems/names.p',link582)).
fof(into582,plain,p582 => n582,introduced(definition)).
fof(out582,plain,n582 => p582,introduced(definition)).
fof(named582,plain,n582,inference(resolution,[status(thm)],[next581,into582])).
fof(next582,plain,p583,inference(resolution,[status(thm)],[named582,out582,link582])).
fof(link583,axiom,p583 => p584,file('Problems/names.p',link583)).
fof(into583,plain,p583 => n583,introduced(definition)).
fof(out583,plain,n583 => p583,introduced(definition)).
fof(named583,plain,n583,inference(resolution,[status(thm)],[next582,into583])).
fof(next583,plain,p584,inference(resolution,[status(thm)],[named583,out583,link583])).
fof(link584,axiom,p584 => p585,file('Problems/names.p',link584)).
fof(into584,plain,p584 => n584,introduced(definition)).
fof(out584,plain,n584 => p584,introduced(definition)).
fof(named584,plain,n584,inference(resolution,[status(thm)],[next583,into584])).
fof(next584,plain,p585,inference(resolution,[status(thm)],[named584,out584,link584])).
fof(link585,axiom,p585 => p586,file('Problems/names.p',link585)).
fof(into585,plain,p585 => n585,introduced(definition)).
fof(out585,plain,n585 => p585,introduced(definition)).
fof(named585,plain,n585,inference(resolution,[status(thm)],[next584,into585])).
fof(next585,plain,p586,inference(resolution,[status(thm)],[named585,out585,link585])).
fof(link586,axiom,p586 => p587,file('Problems/names.p',link586)).
fof(into586,plain,p586 => n586,introduced(definition)).
fof(out586,plain,n586 => p586,introduced(definition)).
fof(named586,plain,n586,inference(resolution,[status(thm)],[next585,into586])).
fof(next586,plain,p587,inference(resolution,[status(thm)],[named586,out586,link586])).
fof(link587,axiom,p587 => p588,file('Problems/names.p',link587)).
fof(into587,plain,p587 => n587,introduced(definition)).
fof(out587,plain,n587 => p587,introduced(definition)).
fof(named587,plain,n587,inference(resolution,[status(thm)],[next586,into587])).
fof(next587,plain,p588,inference(resolution,[status(thm)],[named587,out587,link587])).
fof(link588,axiom,p588 => p589,file('Problems/names.p',link588)).
fof(into588,plain,p588 => n588,introduced(definition)).
fof(out588,plain,n588 => p588,introduced(definition)).
fof(named588,plain,n588,inference(resolution,[status(thm)],[next587,into588])).
fof(next588,plain,p589,inference(resolution,[status(thm)],[named588,out588,link588])).
fof(link589,axiom,p589 => p590,file('Problems/names.p',link589)).
fof(into589,plain,p589 => n589,introduced(definition)).
fof(out589,plain,n589 => p589,introduced(definition)).
fof(named589,plain,n589,inference(resolution,[status(thm)],[next588,into589])).
fof(next589,plain,p590,inference(resolution,[status(thm)],[named589,out589,link589])).
fof(link590,axiom,p590 => p591,file('Problems/names.p',link590)).
fof(into590,plain,p590 => n590,introduced(definition)).
fof(out590,plain,n590 => p590,introduced(definition)).
fof(named590,plain,n590,inference(resolution,[status(thm)],[next589,into590])).
fof(next590,plain,p591,inference(resolution,[status(thm)],[named590,out590,link590])).
fof(link591,axiom,p591 => p592,file('Problems/names.p',link591)).
fof(into591,plain,p591 => n591,introduced(definition)).
fof(out591,plain,n591 => p591,introduced(definition)).
fof(named591,plain,n591,inference(resolution,[status(thm)],[next590,into591])).
fof(next591,plain,p592,inference(resolution,[status(thm)],[named591,out591,link591])).
fof(link592,axiom,p592 => p593,file('Problems/names.p',link592)).
fof(into592,plain,p592 => n592,introduced(definition)).
fof(out592,plain,n592 => p592,introduced(definition)).
fof(named592,plain,n592,inference(resolution,[status(thm)],[next591,into592])).
fof(next592,plain,p593,inference(resolution,[status(thm)],[named592,out592,link592])).
fof(link593,axiom,p593 => p594,file('Problems/names.p',link593)).
fof(into593,plain,p593 => n593,introduced(definition)).
fof(out593,plain,n593 => p593,introduced(definition)).
fof(named593,plain,n593,inference(resolution,[status(thm)],[next592,into593])).
fof(next593,plain,p594,inference(resolution,[status(thm)],[named593,out593,link593])).
fof(link594,axiom,p594 => p595,file('Problems/names.p',link594)).
fof(into594,plain,p594 => n594,introduced(definition)).
fof(out594,plain,n594 => p594,introduced(definition)).
fof(named594,plain,n594,inference(resolution,[status(thm)],[next593,into594])).
fof(next594,plain,p595,inference(resolution,[status(thm)],[named594,out594,link594])).
fof(link595,axiom,p595 => p596,file('Problems/names.p',link595)).
fof(into595,plain,p595 => n595,introduced(definition)).
fof(out595,plain,n595 => p595,introduced(definition)).
fof(named595,plain,n595,inference(resolution,[status(thm)],[next594,into595])).
fof(next595,plain,p596,inference(resolution,[status(thm)],[named595,out595,link595])).
fof(link596,axiom,p596 => p597,file('Problems/names.p',link596)).
fof(into596,plain,p596 => n596,introduced(definition)).
fof(out596,plain,n596 => p596,introduced(definition)).
fof(named596,plain,n596,inference(resolution,[status(thm)],[next595,into596])).
fof(next596,plain,p597,inference(resolution,[status(thm)],[named596,out596,link596])).
fof(link597,axiom,p597 => p598,file('Problems/names.p',link597)).
fof(into597,plain,p597 => n597,introduced(definition)).
fof(out597,plain,n597 => p597,introduced(definition)).
fof(named597,plain,n597,inference(resolution,[status(thm)],[next596,into597])).
fof(next597,plain,p598,inference(resolution,[status(thm)],[named597,out597,link597])).
fof(link598,axiom,p598 => p599,file('Problems/names.p',link598)).
fof(into598,plain,p598 => n598,introduced(definition)).
fof(out598,plain,n598 => p598,introduced(definition)).
fof(named598,plain,n598,inference(resolution,[status(thm)],[next597,into598])).
fof(next598,plain,p599,inference(resolution,[status(thm)],[named598,out598,link598])).
fof(link599,axiom,p599 => p600,file('Problems/names.p',link599)).
fof(into599,plain,p599 => n599,introduced(definition)).
fof(out599,plain,n599 => p599,introduced(definition)).
fof(named599,plain,n599,inference(resolution,[status(thm)],[next598,into599])).
fof(next599,plain,p600,inference(resolution,[status(thm)],[named599,out599,link599])).
fof(link600,axiom,p600 => p601,file('Problems/names.p',link600)).
fof(into600,plain,p600 => n600,introduced(definition)).
fof(out600,plain,n600 => p600,introduced(definition)).
fof(named600,plain,n600,inference(resolution,[status(thm)],[next599,into600])).
fof(next600,plain,p601,inference(resolution,[status(thm)],[named600,out600,link600])).
fof(link601,axiom,p601 => p602,file('Problems/names.p',link601)).
fof(into601,plain,p601 => n601,introduced(definition)).
fof(out601,plain,n601 => p601,introduced(definition)).
fof(named601,plain,n601,inference(resolution,[status(thm)],[next600,into601])).
fof(next601,plain,p602,inference(resolution,[status(thm)],[named601,out601,link601])).
fof(link602,axiom,p602 => p603,file('Problems/names.p',link602)).
fof(into602,plain,p602 => n602,introduced(definition)).
fof(out602,plain,n602 => p602,introduced(definition)).
fof(named602,plain,n602,inference(resolution,[status(thm)],[next601,into602])).
fof(next602,plain,p603,inference(resolution,[status(thm)],[named602,out602,link602])).
fof(link603,axiom,p603 => p604,file('Problems/names.p',link603)).
fof(into603,plain,p603 => n603,introduced(definition)).
fof(out603,plain,n603 => p603,introduced(definition)).
fof(named603,plain,n603,inference(resolution,[status(thm)],[next602,into603])).
fof(next603,plain,p604,inference(resolution,[status(thm)],[named603,out603,link603])).
fof(link604,axiom,p604 => p605,file('Problems/names.p',link604)).
fof(into604,plain,p604 => n604,introduced(definition)).
fof(out604,plain,n604 => p604,introduced(definition)).
fof(named604,plain,n604,inference(resolution,[status(thm)],[next603,into604])).
fof(next604,plain,p605,inference(resolution,[status(thm)],[named604,out604,link604])).
fof(link605,axiom,p605 => p606,file('Problems/names.p',link605)).
fof(into605,plain,p605 => n605,introduced(definition)).
fof(out605,plain,n605 => p605,introduced(definition)).
fof(named605,plain,n605,inference(resolution,[status(thm)],[next604,into605])).
fof(next605,plain,p606,inference(resolution,[status(thm)],[named605,out605,link605])).
fof(link606,axiom,p606 => p607,file('Problems/names.p',link606)).
fof(into606,plain,p606 => n606,introduced(definition)).
fof(out606,plain,n606 => p606,introduced(definition)).
fof(named606,plain,n606,inference(resolution,[status(thm)],[next605,into606])).
fof(next606,plain,p607,inference(resolution,[status(thm)],[named606,out606,link606])).
fof(link607,axiom,p607 => p608,file('Problems/names.p',link607)).
fof(into607,plain,p607 => n607,introduced(definition)).
fof(out607,plain,n607 => p607,introduced(definition)).
fof(named607,plain,n607,inference(resolution,[status(thm)],[next606,into607])).
fof(next607,plain,p608,inference(resolution,[status(thm)],[named607,out607,link607])).
fof(link608,axiom,p608 => p609,file('Problems/names.p',link608)).
fof(into608,plain,p608 => n608,introduced(definition)).
fof(out608,plain,n608 => p608,introduced(definition)).
fof(named608,plain,n608,inference(resolution,[status(thm)],[next607,into608])).
fof(next608,plain,p609,inference(resolution,[status(thm)],[named608,out608,link608])).
fof(link609,axiom,p609 => p610,file('Problems/names.p',link609)).
fof(into609,plain,p609 => n609,introduced(definition)).
fof(out609,plain,n609 => p609,introduced(definition)).
fof(named609,plain,n609,inference(resolution,[status(thm)],[next608,into609])).
fof(next609,plain,p610,inference(resolution,[status(thm)],[named609,out609,link609])).
fof(link610,axiom,p610 => p611,file('Problems/names.p',link610)).
fof(into610,plain,p610 => n610,introduced(definition)).
fof(out610,plain,n610 => p610,introduced(definition)).
fof(named610,plain,n610,inference(resolution,[status(thm)],[next609,into610])).
fof(next610,plain,p611,inference(resolution,[status(thm)],[named610,out610,link610])).
fof(link611,axiom,p611 => p612,file('Problems/names.p',link611)).
fof(into611,plain,p611 => n611,introduced(definition)).
fof(out611,plain,n611 => p611,introduced(definition)).
fof(named611,plain,n611,inference(resolution,[status(thm)],[next610,into611])).
fof(next611,plain,p612,inference(resolution,[status(thm)],[named611,out611,link611])).
fof(link612,axiom,p612 => p613,file('Problems/names.p',link612)).
fof(into612,plain,p612 => n612,introduced(definition)).
fof(out612,plain,n612 => p612,introduced(definition)).
fof(named612,plain,n612,inference(resolution,[status(thm)],[next611,into612])).
fof(next612,plain,p613,inference(resolution,[status(thm)],[named612,out612,link612])).
fof(link613,axiom,p613 => p614,file('Problems/names.p',link613)).
fof(into613,plain,p613 => n613,introduced(definition)).
fof(out613,plain,n613 => p613,introduced(definition)).
fof(named613,plain,n613,inference(resolution,[status(thm)],[next612,into613])).
fof(next613,plain,p614,inference(resolution,[status(thm)],[named613,out613,link613])).
fof(link614,axiom,p614 => p615,file('Problems/names.p',link614)).
fof(into614,plain,p614 => n614,introduced(definition)).
fof(out614,plain,n614 => p614,introduced(definition)).
fof(named614,plain,n614,inference(resolution,[status(thm)],[next613,into614])).
fof(next614,plain,p615,inference(resolution,[status(thm)],[named614,out614,link614])).
fof(link615,axiom,p615 => p616,file('Problems/names.p',link615)).
fof(into615,plain,p615 => n615,introduced(definition)).
fof(out615,plain,n615 => p615,introduced(definition)).
fof(named615,plain,n615,inference(resolution,[status(thm)],[next614,into615])).
fof(next615,plain,p616,inference(resolution,[status(thm)],[named615,out615,link615])).
fof(link616,axiom,p616 => p617,file('Problems/names.p',link616)).
fof(into616,plain,p616 => n616,introduced(definition)).
fof(out616,plain,n616 => p616,introduced(definition)).
fof(named616,plain,n616,inference(resolution,[status(thm)],[next615,into616])).
fof(next616,plain,p617,inference(resolution,[status(thm)],[named616,out616,link616])).
fof(link617,axiom,p617 => p618,file('Problems/names.p',link617)).
fof(into617,plain,p617 => n617,introduced(definition)).
fof(out617,plain,n617 => p617,introduced(definition)).
fof(named617,plain,n617,inference(resolution,[status(thm)],[next616,into617])).
fof(next617,plain,p618,inference(resolution,[status(thm)],[named617,out617,link617])).
fof(link618,axiom,p618 => p619,file('Problems/names.p',link618)).
fof(into618,plain,p618 => n618,introduced(definition)).
fof(out618,plain,n618 => p618,introduced(definition)).
fof(named618,plain,n618,inference(resolution,[status(thm)],[next617,into618])).
fof(next618,plain,p619,inference(resolution,[status(thm)],[named618,out618,link618])).
fof(link619,axiom,p619 => p620,file('Problems/names.p',link619)).
fof(into619,plain,p619 => n619,introduced(definition)).
fof(out619,plain,n619 => p619,introduced(definition)).
fof(named619,plain,n619,inference(resolution,[status(thm)],[next618,into619])).
fof(next619,plain,p620,inference(resolution,[status(thm)],[named619,out619,link619])).
fof(link620,axiom,p620 => p621,file('Problems/names.p',link620)).
fof(into620,plain,p620 => n620,introduced(definition)).
fof(out620,plain,n620 => p620,introduced(definition)).
fof(named620,plain,n620,inference(resolution,[status(thm)],[next619,into620])).
fof(next620,plain,p621,inference(resolution,[status(thm)],[named620,out620,link620])).
fof(link621,axiom,p621 => p622,file('Problems/names.p',link621)).
fof(into621,plain,p621 => n621,introduced(definition)).
fof(out621,plain,n621 => p621,introduced(definition)).
fof(named621,plain,n621,inference(resolution,[status(thm)],[next620,into621])).
fof(next621,plain,p622,inference(resolution,[status(thm)],[named621,out621,link621])).
fof(link622,axiom,p622 => p623,file('Problems/names.p',link622)).
fof(into622,plain,p622 => n622,introduced(definition)).
fof(out622,plain,n622 => p622,introduced(definition)).
fof(named622,plain,n622,inference(resolution,[status(thm)],[next621,into622])).
fof(next622,plain,p623,inference(resolution,[status(thm)],[named622,out622,link622])).
fof(link623,axiom,p623 => p624,file('Problems/names.p',link623)).
fof(into623,plain,p623 => n623,introduced(definition)).
fof(out623,plain,n623 => p623,introduced(definition)).
fof(named623,plain,n623,inference(resolution,[status(thm)],[next622,into623])).
fof(next623,plain,p624,inference(resolution,[status(thm)],[named623,out623,link623])).
fof(link624,axiom,p624 => p625,file('Problems/names.p',link624)).
fof(into624,plain,p624 => n624,introduced(definition)).
fof(out624,plain,n624 => p624,introduced(definition)).
fof(named624,plain,n624,inference(resolution,[status(thm)],[next623,into624])).
fof(next624,plain,p625,inference(resolution,[status(thm)],[named624,out624,link624])).
fof(link625,axiom,p625 => p626,file('Problems/names.p',link625)).
fof(into625,plain,p625 => n625,introduced(definition)).
fof(out625,plain,n625 => p625,introduced(definition)).
fof(named625,plain,n625,inference(resolution,[status(thm)],[next624,into625])).
fof(next625,plain,p626,inference(resolution,[status(thm)],[named625,out625,link625])).
fof(link626,axiom,p626 => p627,file('Problems/names.p',link626)).
fof(into626,plain,p626 => n626,introduced(definition)).
fof(out626,plain,n626 => p626,introduced(definition)).
fof(named626,plain,n626,inference(resolution,[status(thm)],[next625,into626])).
fof(next626,plain,p627,inference(resolution,[status(thm)],[named626,out626,link626])).
fof(link627,axiom,p627 => p628,file('Problems/names.p',link627)).
fof(into627,plain,p627 => n627,introduced(definition)).
fof(out627,plain,n627 => p627,introduced(definition)).
fof(named627,plain,n627,inference(resolution,[status(thm)],[next626,into627])).
fof(next627,plain,p628,inference(resolution,[status(thm)],[named627,out627,link627])).
fof(link628,axiom,p628 => p629,file('Problems/names.p',link628)).
fof(into628,plain,p628 => n628,introduced(definition)).
fof(out628,plain,n628 => p628,introduced(definition)).
fof(named628,plain,n628,inference(resolution,[status(thm)],[next627,into628])).
fof(next628,plain,p629,inference(resolution,[status(thm)],[named628,out628,link628])).
fof(link629,axiom,p629 => p630,file('Problems/names.p',link629)).
fof(into629,plain,p629 => n629,introduced(definition)).
fof(out629,plain,n629 => p629,introduced(definition)).
fof(named629,plain,n629,inference(resolution,[status(thm)],[next628,into629])).
fof(next629,plain,p630,inference(resolution,[status(thm)],[named629,out629,link629])).
fof(link630,axiom,p630 => p631,file('Problems/names.p',link630)).
fof(into630,plain,p630 => n630,introduced(definition)).
fof(out630,plain,n630 => p630,introduced(definition)).
fof(named630,plain,n630,inference(resolution,[status(thm)],[next629,into630])).
fof(next630,plain,p631,inference(resolution,[status(thm)],[named630,out630,link630])).
fof(link631,axiom,p631 => p632,file('Problems/names.p',link631)).
fof(into631,plain,p631 => n631,introduced(definition)).
fof(out631,plain,n631 => p631,introduced(definition)).
fof(named631,plain,n631,inference(resolution,[status(thm)],[next630,into631])).
fof(next631,plain,p632,inference(resolution,[status(thm)],[named631,out631,link631])).
fof(link632,axiom,p632 => p633,file('Problems/names.p',link632)).
fof(into632,plain,p632 => n632,introduced(definition)).
fof(out632,plain,n632 => p632,introduced(definition)).
fof(named632,plain,n632,inference(resolution,[status(thm)],[next631,into632])).
fof(next632,plain,p633,inference(resolution,[status(thm)],[named632,out632,link632])).
fof(link633,axiom,p633 => p634,file('Problems/names.p',link633)).
fof(into633,plain,p633 => n633,introduced(definition)).
fof(out633,plain,n633 => p633,introduced(definition)).
fof(named633,plain,n633,inference(resolution,[status(thm)],[next632,into633])).
fof(next633,plain,p634,inference(resolution,[status(thm)],[named633,out633,link633])).
fof(link634,axiom,p634 => p635,file('Problems/names.p',link634)).
fof(into634,plain,p634 => n634,introduced(definition)).
fof(out634,plain,n634 => p634,introduced(definition)).
fof(named634,plain,n634,inference(resolution,[status(thm)],[next633,into634])).
fof(next634,plain,p635,inference(resolution,[status(thm)],[named634,out634,link634])).
fof(link635,axiom,p635 => p636,file('Problems/names.p',link635)).
fof(into635,plain,p635 => n635,introduced(definition)).
fof(out635,plain,n635 => p635,introduced(definition)).
fof(named635,plain,n635,inference(resolution,[status(thm)],[next634,into635])).
fof(next635,plain,p636,inference(resolution,[status(thm)],[named635,out635,link635])).
fof(link636,axiom,p636 => p637,file('Problems/names.p',link636)).
fof(into636,plain,p636 => n636,introduced(definition)).
fof(out636,plain,n636 => p636,introduced(definition)).
fof(named636,plain,n636,inference(resolution,[status(thm)],[next635,into636])).
fof(next636,plain,p637,inference(resolution,[status(thm)],[named636,out636,link636])).
fof(link637,axiom,p637 => p638,file('Problems/names.p',link637)).
fof(into637,plain,p637 => n637,introduced(definition)).
fof(out637,plain,n637 => p637,introduced(definition)).
fof(named637,plain,n637,inference(resolution,[status(thm)],[next636,into637])).
fof(next637,plain,p638,inference(resolution,[status(thm)],[named637,out637,link637])).
fof(link638,axiom,p638 => p639,file('Problems/names.p',link638)).
fof(into638,plain,p638 => n638,introduced(definition)).
fof(out638,plain,n638 => p638,introduced(definition)).
fof(named638,plain,n638,inference(resolution,[status(thm)],[next637,into638])).
fof(next638,plain,p639,inference(resolution,[status(thm)],[named638,out638,link638])).
fof(link639,axiom,p639 => p640,file('Problems/names.p',link639)).
fof(into639,plain,p639 => n639,introduced(definition)).
fof(out639,plain,n639 => p639,introduced(definition)).
fof(named639,plain,n639,inference(resolution,[status(thm)],[next638,into639])).
fof(next639,plain,p640,inference(resolution,[status(thm)],[named639,out639,link639])).
fof(link640,axiom,p640 => p641,file('Problems/names.p',link640)).
fof(into640,plain,p640 => n640,introduced(definition)).
fof(out640,plain,n640 => p640,introduced(definition)).
fof(named640,plain,n640,inference(resolution,[status(thm)],[next639,into640])).
fof(next640,plain,p641,inference(resolution,[status(thm)],[named640,out640,link640])).
fof(link641,axiom,p641 => p642,file('Problems/names.p',link641)).
fof(into641,plain,p641 => n641,introduced(definition)).
fof(out641,plain,n641 => p641,introduced(definition)).
fof(named641,plain,n641,inference(resolution,[status(thm)],[next640,into641])).
fof(next641,plain,p642,inference(resolution,[status(thm)],[named641,out641,link641])).
fof(link642,axiom,p642 => p643,file('Problems/names.p',link642)).
fof(into642,plain,p642 => n642,introduced(definition)).
fof(out642,plain,n642 => p642,introduced(definition)).
fof(named642,plain,n642,inference(resolution,[status(thm)],[next641,into642])).
fof(next642,plain,p643,inference(resolution,[status(thm)],[named642,out642,link642])).
fof(link643,axiom,p643 => p644,file('Problems/names.p',link643)).
fof(into643,plain,p643 => n643,introduced(definition)).
fof(out643,plain,n643 => p643,introduced(definition)).
fof(named643,plain,n643,inference(resolution,[status(thm)],[next642,into643])).
fof(next643,plain,p644,inference(resolution,[status(thm)],[named643,out643,link643])).
fof(link644,axiom,p644 => p645,file('Problems/names.p',link644)).
fof(into644,plain,p644 => n644,introduced(definition)).
fof(out644,plain,n644 => p644,introduced(definition)).
fof(named644,plain,n644,inference(resolution,[status(thm)],[next643,into644])).
fof(next644,plain,p645,inference(resolution,[status(thm)],[named644,out644,link644])).
fof(link645,axiom,p645 => p646,file('Problems/names.p',link645)).
fof(into645,plain,p645 => n645,introduced(definition)).
fof(out645,plain,n645 => p645,introduced(definition)).
fof(named645,plain,n645,inference(resolution,[status(thm)],[next644,into645])).
fof(next645,plain,p646,inference(resolution,[status(thm)],[named645,out645,link645])).
fof(link646,axiom,p646 => p647,file('Problems/names.p',link646)).
fof(into646,plain,p646 => n646,introduced(definition)).
fof(out646,plain,n646 => p646,introduced(definition)).
fof(named646,plain,n646,inference(resolution,[status(thm)],[next645,into646])).
fof(next646,plain,p647,inference(resolution,[status(thm)],[named646,out646,link646])).
fof(link647,axiom,p647 => p648,file('Problems/names.p',link647)).
fof(into647,plain,p647 => n647,introduced(definition)).
fof(out647,plain,n647 => p647,introduced(definition)).
fof(named647,plain,n647,inference(resolution,[status(thm)],[next646,into647])).
fof(next647,plain,p648,inference(resolution,[status(thm)],[named647,out647,link647])).
fof(link648,axiom,p648 => p649,file('Problems/names.p',link648)).
fof(into648,plain,p648 => n648,introduced(definition)).
fof(out648,plain,n648 => p648,introduced(definition)).
fof(named648,plain,n648,inference(resolution,[status(thm)],[next647,into648])).
fof(next648,plain,p649,inference(resolution,[status(thm)],[named648,out648,link648])).
fof(link649,axiom,p649 => p650,file('Problems/names.p',link649)).
fof(into649,plain,p649 => n649,introduced(definition)).
fof(out649,plain,n649 => p649,introduced(definition)).
fof(named649,plain,n649,inference(resolution,[status(thm)],[next648,into649])).
fof(next649,plain,p650,inference(resolution,[status(thm)],[named649,out649,link649])).
fof(link650,axiom,p650 => p651,file('Problems/names.p',link650)).
fof(into650,plain,p650 => n650,introduced(definition)).
fof(out650,plain,n650 => p650,introduced(definition)).
fof(named650,plain,n650,inference(resolution,[status(thm)],[next649,into650])).
fof(next650,plain,p651,inference(resolution,[status(thm)],[named650,out650,link650])).
fof(link651,axiom,p651 => p652,file('Problems/names.p',link651)).
fof(into651,plain,p651 => n651,introduced(definition)).
fof(out651,plain,n651 => p651,introduced(definition)).
fof(named651,plain,n651,inference(resolution,[status(thm)],[next650,into651])).
fof(next651,plain,p652,inference(resolution,[status(thm)],[named651,out651,link651])).
fof(link652,axiom,p652 => p653,file('Problems/names.p',link652)).
fof(into652,plain,p652 => n652,introduced(definition)).
fof(out652,plain,n652 => p652,introduced(definition)).
fof(named652,plain,n652,inference(resolution,[status(thm)],[next651,into652])).
fof(next652,plain,p653,inference(resolution,[status(thm)],[named652,out652,link652])).
fof(link653,axiom,p653 => p654,file('Problems/names.p',link653)).
fof(into653,plain,p653 => n653,introduced(definition)).
fof(out653,plain,n653 => p653,introduced(definition)).
fof(named653,plain,n653,inference(resolution,[status(thm)],[next652,into653])).
fof(next653,plain,p654,inference(resolution,[status(thm)],[named653,out653,link653])).
fof(link654,axiom,p654 => p655,file('Problems/names.p',link654)).
fof(into654,plain,p654 => n654,introduced(definition)).
fof(out654,plain,n654 => p654,introduced(definition)).
fof(named654,plain,n654,inference(resolution,[status(thm)],[next653,into654])).
fof(next654,plain,p655,inference(resolution,[status(thm)],[named654,out654,link654])).
fof(link655,axiom,p655 => p656,file('Problems/names.p',link655)).
fof(into655,plain,p655 => n655,introduced(definition)).
fof(out655,plain,n655 => p655,introduced(definition)).
fof(named655,plain,n655,inference(resolution,[status(thm)],[next654,into655])).
fof(next655,plain,p656,inference(resolution,[status(thm)],[named655,out655,link655])).
fof(link656,axiom,p656 => p657,file('Problems/names.p',link656)).
fof(into656,plain,p656 => n656,introduced(definition)).
fof(out656,plain,n656 => p656,introduced(definition)).
fof(named656,plain,n656,inference(resolution,[status(thm)],[next655,into656])).
fof(next656,plain,p657,inference(resolution,[status(thm)],[named656,out656,link656])).
fof(link657,axiom,p657 => p658,file('Problems/names.p',link657)).
fof(into657,plain,p657 => n657,introduced(definition)).
fof(out657,plain,n657 => p657,introduced(definition)).
fof(named657,plain,n657,inference(resolution,[status(thm)],[next656,into657])).
fof(next657,plain,p658,inference(resolution,[status(thm)],[named657,out657,link657])).
fof(link658,axiom,p658 => p659,file('Problems/names.p',link658)).
fof(into658,plain,p658 => n658,introduced(definition)).
fof(out658,plain,n658 => p658,introduced(definition)).
fof(named658,plain,n658,inference(resolution,[status(thm)],[next657,into658])).
fof(next658,plain,p659,inference(resolution,[status(thm)],[named658,out658,link658])).
fof(link659,axiom,p659 => p660,file('Problems/names.p',link659)).
fof(into659,plain,p659 => n659,introduced(definition)).
fof(out659,plain,n659 => p659,introduced(definition)).
fof(named659,plain,n659,inference(resolution,[status(thm)],[next658,into659])).
fof(next659,plain,p660,inference(resolution,[status(thm)],[named659,out659,link659])).
fof(link660,axiom,p660 => p661,file('Problems/names.p',link660)).
fof(into660,plain,p660 => n660,introduced(definition)).
fof(out660,plain,n660 => p660,introduced(definition)).
fof(named660,plain,n660,inference(resolution,[status(thm)],[next659,into660])).
fof(next660,plain,p661,inference(resolution,[status(thm)],[named660,out660,link660])).
fof(link661,axiom,p661 => p662,file('Problems/names.p',link661)).
fof(into661,plain,p661 => n661,introduced(definition)).
fof(out661,plain,n661 => p661,introduced(definition)).
fof(named661,plain,n661,inference(resolution,[status(thm)],[next660,into661])).
fof(next661,plain,p662,inference(resolution,[status(thm)],[named661,out661,link661])).
fof(link662,axiom,p662 => p663,file('Problems/names.p',link662)).
fof(into662,plain,p662 => n662,introduced(definition)).
fof(out662,plain,n662 => p662,introduced(definition)).
fof(named662,plain,n662,inference(resolution,[status(thm)],[next661,into662])).
fof(next662,plain,p663,inference(resolution,[status(thm)],[named662,out662,link662])).
fof(link663,axiom,p663 => p664,file('Problems/names.p',link663)).
fof(into663,plain,p663 => n663,introduced(definition)).
fof(out663,plain,n663 => p663,introduced(definition)).
fof(named663,plain,n663,inference(resolution,[status(thm)],[next662,into663])).
fof(next663,plain,p664,inference(resolution,[status(thm)],[named663,out663,link663])).
fof(link664,axiom,p664 => p665,file('Problems/names.p',link664)).
fof(into664,plain,p664 => n664,introduced(definition)).
fof(out664,plain,n664 => p664,introduced(definition)).
fof(named664,plain,n664,inference(resolution,[status(thm)],[next663,into664])).
fof(next664,plain,p665,inference(resolution,[status(thm)],[named664,out664,link664])).
fof(link665,axiom,p665 => p666,file('Problems/names.p',link665)).
fof(into665,plain,p665 => n665,introduced(definition)).
fof(out665,plain,n665 => p665,introduced(definition)).
fof(named665,plain,n665,inference(resolution,[status(thm)],[next664,into665])).
fof(next665,plain,p666,inference(resolution,[status(thm)],[named665,out665,link665])).
fof(link666,axiom,p666 => p667,file('Problems/names.p',link666)).
fof(into666,plain,p666 => n666,introduced(definition)).
fof(out666,plain,n666 => p666,introduced(definition)).
fof(named666,plain,n666,inference(resolution,[status(thm)],[next665,into666])).
fof(next666,plain,p667,inference(resolution,[status(thm)],[named666,out666,link666])).
fof(link667,axiom,p667 => p668,file('Problems/names.p',link667)).
fof(into667,plain,p667 => n667,introduced(definition)).
fof(out667,plain,n667 => p667,introduced(definition)).
fof(named667,plain,n667,inference(resolution,[status(thm)],[next666,into667])).
fof(next667,plain,p668,inference(resolution,[status(thm)],[named667,out667,link667])).
fof(link668,axiom,p668 => p669,file('Problems/names.p',link668)).
fof(into668,plain,p668 => n668,introduced(definition)).
fof(out668,plain,n668 => p668,introduced(definition)).
fof(named668,plain,n668,inference(resolution,[status(thm)],[next667,into668])).
fof(next668,plain,p669,inference(resolution,[status(thm)],[named668,out668,link668])).
fof(link669,axiom,p669 => p670,file('Problems/names.p',link669)).
fof(into669,plain,p669 => n669,introduced(definition)).
fof(out669,plain,n669 => p669,introduced(definition)).
fof(named669,plain,n669,inference(resolution,[status(thm)],[next668,into669])).
fof(next669,plain,p670,inference(resolution,[status(thm)],[named669,out669,link669])).
fof(link670,axiom,p670 => p671,file('Problems/names.p',link670)).
fof(into670,plain,p670 => n670,introduced(definition)).
fof(out670,plain,n670 => p670,introduced(definition)).
fof(named670,plain,n670,inference(resolution,[status(thm)],[next669,into670])).
fof(next670,plain,p671,inference(resolution,[status(thm)],[named670,out670,link670])).
fof(link671,axiom,p671 => p672,file('Problems/names.p',link671)).
fof(into671,plain,p671 => n671,introduced(definition)).
fof(out671,plain,n671 => p671,introduced(definition)).
fof(named671,plain,n671,inference(resolution,[status(thm)],[next670,into671])).
fof(next671,plain,p672,inference(resolution,[status(thm)],[named671,out671,link671])).
fof(link672,axiom,p672 => p673,file('Problems/names.p',link672)).
fof(into672,plain,p672 => n672,introduced(definition)).
fof(out672,plain,n672 => p672,introduced(definition)).
fof(named672,plain,n672,inference(resolution,[status(thm)],[next671,into672])).
fof(next672,plain,p673,inference(resolution,[status(thm)],[named672,out672,link672])).
fof(link673,axiom,p673 => p674,file('Problems/names.p',link673)).
fof(into673,plain,p673 => n673,introduced(definition)).
fof(out673,plain,n673 => p673,introduced(definition)).
fof(named673,plain,n673,inference(resolution,[status(thm)],[next672,into673])).
fof(next673,plain,p674,inference(resolution,[status(thm)],[named673,out673,link673])).
fof(link674,axiom,p674 => p675,file('Problems/names.p',link674)).
fof(into674,plain,p674 => n674,introduced(definition)).
fof(out674,plain,n674 => p674,introduced(definition)).
fof(named674,plain,n674,inference(resolution,[status(thm)],[next673,into674])).
fof(next674,plain,p675,inference(resolution,[status(thm)],[named674,out674,link674])).
fof(link675,axiom,p675 => p676,file('Problems/names.p',link675)).
fof(into675,plain,p675 => n675,introduced(definition)).
fof(out675,plain,n675 => p675,introduced(definition)).
fof(named675,plain,n675,inference(resolution,[status(thm)],[next674,into675])).
fof(next675,plain,p676,inference(resolution,[status(thm)],[named675,out675,link675])).
fof(link676,axiom,p676 => p677,file('Problems/names.p',link676)).
fof(into676,plain,p676 => n676,introduced(definition)).
fof(out676,plain,n676 => p676,introduced(definition)).
fof(named676,plain,n676,inference(resolution,[status(thm)],[next675,into676])).
fof(next676,plain,p677,inference(resolution,[status(thm)],[named676,out676,link676])).
fof(link677,axiom,p677 => p678,file('Problems/names.p',link677)).
fof(into677,plain,p677 => n677,introduced(definition)).
fof(out677,plain,n677 => p677,introduced(definition)).
fof(named677,plain,n677,inference(resolution,[status(thm)],[next676,into677])).
fof(next677,plain,p678,inference(resolution,[status(thm)],[named677,out677,link677])).
fof(link678,axiom,p678 => p679,file('Problems/names.p',link678)).
fof(into678,plain,p678 => n678,introduced(definition)).
fof(out678,plain,n678 => p678,introduced(definition)).
fof(named678,plain,n678,inference(resolution,[status(thm)],[next677,into678])).
fof(next678,plain,p679,inference(resolution,[status(thm)],[named678,out678,link678])).
fof(link679,axiom,p679 => p680,file('Problems/names.p',link679)).
fof(into679,plain,p679 => n679,introduced(definition)).
fof(out679,plain,n679 => p679,introduced(definition)).
fof(named679,plain,n679,inference(resolution,[status(thm)],[next678,into679])).
fof(next679,plain,p680,inference(resolution,[status(thm)],[named679,out679,link679])).
fof(link680,axiom,p680 => p681,file('Problems/names.p',link680)).
fof(into680,plain,p680 => n680,introduced(definition)).
fof(out680,plain,n680 => p680,introduced(definition)).
fof(named680,plain,n680,inference(resolution,[status(thm)],[next679,into680])).
fof(next680,plain,p681,inference(resolution,[status(thm)],[named680,out680,link680])).
fof(link681,axiom,p681 => p682,file('Problems/names.p',link681)).
fof(into681,plain,p681 => n681,introduced(definition)).
fof(out681,plain,n681 => p681,introduced(definition)).
fof(named681,plain,n681,inference(resolution,[status(thm)],[next680,into681])).
fof(next681,plain,p682,inference(resolution,[status(thm)],[named681,out681,link681])).
fof(link682,axiom,p682 => p683,file('Problems/names.p',link682)).
fof(into682,plain,p682 => n682,introduced(definition)).
fof(out682,plain,n682 => p682,introduced(definition)).
fof(named682,plain,n682,inference(resolution,[status(thm)],[next681,into682])).
fof(next682,plain,p683,inference(resolution,[status(thm)],[named682,out682,link682])).
fof(link683,axiom,p683 => p684,file('Problems/names.p',link683)).
fof(into683,plain,p683 => n683,introduced(definition)).
fof(out683,plain,n683 => p683,introduced(definition)).
fof(named683,plain,n683,inference(resolution,[status(thm)],[next682,into683])).
fof(next683,plain,p684,inference(resolution,[status(thm)],[named683,out683,link683])).
fof(link684,axiom,p684 => p685,file('Problems/names.p',link684)).
fof(into684,plain,p684 => n684,introduced(definition)).
fof(out684,plain,n684 => p684,introduced(definition)).
fof(named684,plain,n684,inference(resolution,[status(thm)],[next683,into684])).
fof(next684,plain,p685,inference(resolution,[status(thm)],[named684,out684,link684])).
fof(link685,axiom,p685 => p686,file('Problems/names.p',link685)).
fof(into685,plain,p685 => n685,introduced(definition)).
fof(out685,plain,n685 => p685,introduced(definition)).
fof(named685,plain,n685,inference(resolution,[status(thm)],[next684,into685])).
fof(next685,plain,p686,inference(resolution,[status(thm)],[named685,out685,link685])).
fof(link686,axiom,p686 => p687,file('Problems/names.p',link686)).
fof(into686,plain,p686 => n686,introduced(definition)).
fof(out686,plain,n686 => p686,introduced(definition)).
fof(named686,plain,n686,inference(resolution,[status(thm)],[next685,into686])).
fof(next686,plain,p687,inference(resolution,[status(thm)],[named686,out686,link686])).
fof(link687,axiom,p687 => p688,file('Problems/names.p',link687)).
fof(into687,plain,p687 => n687,introduced(definition)).
fof(out687,plain,n687 => p687,introduced(definition)).
fof(named687,plain,n687,inference(resolution,[status(thm)],[next686,into687])).
fof(next687,plain,p688,inference(resolution,[status(thm)],[named687,out687,link687])).
fof(link688,axiom,p688 => p689,file('Problems/names.p',link688)).
fof(into688,plain,p688 => n688,introduced(definition)).
fof(out688,plain,n688 => p688,introduced(definition)).
fof(named688,plain,n688,inference(resolution,[status(thm)],[next687,into688])).
fof(next688,plain,p689,inference(resolution,[status(thm)],[named688,out688,link688])).
fof(link689,axiom,p689 => p690,file('Problems/names.p',link689)).
fof(into689,plain,p689 => n689,introduced(definition)).
fof(out689,plain,n689 => p689,introduced(definition)).
fof(named689,plain,n689,inference(resolution,[status(thm)],[next688,into689])).
fof(next689,plain,p690,inference(resolution,[status(thm)],[named689,out689,link689])).
fof(link690,axiom,p690 => p691,file('Problems/names.p',link690)).
fof(into690,plain,p690 => n690,introduced(definition)).
fof(out690,plain,n690 => p690,introduced(definition)).
fof(named690,plain,n690,inference(resolution,[status(thm)],[next689,into690])).
fof(next690,plain,p691,inference(resolution,[status(thm)],[named690,out690,link690])).
fof(link691,axiom,p691 => p692,file('Problems/names.p',link691)).
fof(into691,plain,p691 => n691,introduced(definition)).
fof(out691,plain,n691 => p691,introduced(definition)).
fof(named691,plain,n691,inference(resolution,[status(thm)],[next690,into691])).
fof(next691,plain,p692,inference(resolution,[status(thm)],[named691,out691,link691])).
fof(link692,axiom,p692 => p693,file('Problems/names.p',link692)).
fof(into692,plain,p692 => n692,introduced(definition)).
fof(out692,plain,n692 => p692,introduced(definition)).
fof(named692,plain,n692,inference(resolution,[status(thm)],[next691,into692])).
fof(next692,plain,p693,inference(resolution,[status(thm)],[named692,out692,link692])).
fof(link693,axiom,p693 => p694,file('Problems/names.p',link693)).
fof(into693,plain,p693 => n693,introduced(definition)).
fof(out693,plain,n693 => p693,introduced(definition)).
fof(named693,plain,n693,inference(resolution,[status(thm)],[next692,into693])).
fof(next693,plain,p694,inference(resolution,[status(thm)],[named693,out693,link693])).
fof(link694,axiom,p694 => p695,file('Problems/names.p',link694)).
fof(into694,plain,p694 => n694,introduced(definition)).
fof(out694,plain,n694 => p694,introduced(definition)).
fof(named694,plain,n694,inference(resolution,[status(thm)],[next693,into694])).
fof(next694,plain,p695,inference(resolution,[status(thm)],[named694,out694,link694])).
fof(link695,axiom,p695 => p696,file('Problems/names.p',link695)).
fof(into695,plain,p695 => n695,introduced(definition)).
fof(out695,plain,n695 => p695,introduced(definition)).
fof(named695,plain,n695,inference(resolution,[status(thm)],[next694,into695])).
fof(next695,plain,p696,inference(resolution,[status(thm)],[named695,out695,link695])).
fof(link696,axiom,p696 => p697,file('Problems/names.p',link696)).
fof(into696,plain,p696 => n696,introduced(definition)).
fof(out696,plain,n696 => p696,introduced(definition)).
fof(named696,plain,n696,inference(resolution,[status(thm)],[next695,into696])).
fof(next696,plain,p697,inference(resolution,[status(thm)],[named696,out696,link696])).
fof(link697,axiom,p697 => p698,file('Problems/names.p',link697)).
fof(into697,plain,p697 => n697,introduced(definition)).
fof(out697,plain,n697 => p697,introduced(definition)).
fof(named697,plain,n697,inference(resolution,[status(thm)],[next696,into697])).
fof(next697,plain,p698,inference(resolution,[status(thm)],[named697,out697,link697])).
fof(link698,axiom,p698 => p699,file('Problems/names.p',link698)).
fof(into698,plain,p698 => n698,introduced(definition)).
fof(out698,plain,n698 => p698,introduced(definition)).
fof(named698,plain,n698,inference(resolution,[status(thm)],[next697,into698])).
fof(next698,plain,p699,inference(resolution,[status(thm)],[named698,out698,link698])).
fof(link699,axiom,p699 => p700,file('Problems/names.p',link699)).
fof(into699,plain,p699 => n699,introduced(definition)).
fof(out699,plain,n699 => p699,introduced(definition)).
fof(named699,plain,n699,inference(resolution,[status(thm)],[next698,into699])).
fof(next699,plain,p700,inference(resolution,[status(thm)],[named699,out699,link699])).
fof(link700,axiom,p700 => p701,file('Problems/names.p',link700)).
fof(into700,plain,p700 => n700,introduced(definition)).
fof(out700,plain,n700 => p700,introduced(definition)).
fof(named700,plain,n700,inference(resolution,[status(thm)],[next699,into700])).
fof(next700,plain,p701,inference(resolution,[status(thm)],[named700,out700,link700])).
fof(link701,axiom,p701 => p702,file('Problems/names.p',link701)).
fof(into701,plain,p701 => n701,introduced(definition)).
fof(out701,plain,n701 => p701,introduced(definition)).
fof(named701,plain,n701,inference(resolution,[status(thm)],[next700,into701])).
fof(next701,plain,p702,inference(resolution,[status(thm)],[named701,out701,link701])).
fof(link702,axiom,p702 => p703,file('Problems/names.p',link702)).
fof(into702,plain,p702 => n702,introduced(definition)).
fof(out702,plain,n702 => p702,introduced(definition)).
fof(named702,plain,n702,inference(resolution,[status(thm)],[next701,into702])).
fof(next702,plain,p703,inference(resolution,[status(thm)],[named702,out702,link702])).
fof(link703,axiom,p703 => p704,file('Problems/names.p',link703)).
fof(into703,plain,p703 => n703,introduced(definition)).
fof(out703,plain,n703 => p703,introduced(definition)).
fof(named703,plain,n703,inference(resolution,[status(thm)],[next702,into703])).
fof(next703,plain,p704,inference(resolution,[status(thm)],[named703,out703,link703])).
fof(link704,axiom,p704 => p705,file('Problems/names.p',link704)).
fof(into704,plain,p704 => n704,introduced(definition)).
fof(out704,plain,n704 => p704,introduced(definition)).
fof(named704,plain,n704,inference(resolution,[status(thm)],[next703,into704])).
fof(next704,plain,p705,inference(resolution,[status(thm)],[named704,out704,link704])).
fof(link705,axiom,p705 => p706,file('Problems/names.p',link705)).
fof(into705,plain,p705 => n705,introduced(definition)).
fof(out705,plain,n705 => p705,introduced(definition)).
fof(named705,plain,n705,inference(resolution,[status(thm)],[next704,into705])).
fof(next705,plain,p706,inference(resolution,[status(thm)],[named705,out705,link705])).
fof(link706,axiom,p706 => p707,file('Problems/names.p',link706)).
fof(into706,plain,p706 => n706,introduced(definition)).
fof(out706,plain,n706 => p706,introduced(definition)).
fof(named706,plain,n706,inference(resolution,[status(thm)],[next705,into706])).
fof(next706,plain,p707,inference(resolution,[status(thm)],[named706,out706,link706])).
fof(link707,axiom,p707 => p708,file('Problems/names.p',link707)).
fof(into707,plain,p707 => n707,introduced(definition)).
fof(out707,plain,n707 => p707,introduced(definition)).
fof(named707,plain,n707,inference(resolution,[status(thm)],[next706,into707])).
fof(next707,plain,p708,inference(resolution,[status(thm)],[named707,out707,link707])).
fof(link708,axiom,p708 => p709,file('Problems/names.p',link708)).
fof(into708,plain,p708 => n708,introduced(definition)).
fof(out708,plain,n708 => p708,introduced(definition)).
fof(named708,plain,n708,inference(resolution,[status(thm)],[next707,into708])).
fof(next708,plain,p709,inference(resolution,[status(thm)],[named708,out708,link708])).
fof(link709,axiom,p709 => p710,file('Problems/names.p',link709)).
fof(into709,plain,p709 => n709,introduced(definition)).
fof(out709,plain,n709 => p709,introduced(definition)).
fof(named709,plain,n709,inference(resolution,[status(thm)],[next708,into709])).
fof(next709,plain,p710,inference(resolution,[status(thm)],[named709,out709,link709])).
fof(link710,axiom,p710 => p711,file('Problems/names.p',link710)).
fof(into710,plain,p710 => n710,introduced(definition)).
fof(out710,plain,n710 => p710,introduced(definition)).
fof(named710,plain,n710,inference(resolution,[status(thm)],[next709,into710])).
fof(next710,plain,p711,inference(resolution,[status(thm)],[named710,out710,link710])).
fof(link711,axiom,p711 => p712,file('Problems/names.p',link711)).
fof(into711,plain,p711 => n711,introduced(definition)).
fof(out711,plain,n711 => p711,introduced(definition)).
fof(named711,plain,n711,inference(resolution,[status(thm)],[next710,into711])).
fof(next711,plain,p712,inference(resolution,[status(thm)],[named711,out711,link711])).
fof(link712,axiom,p712 => p713,file('Problems/names.p',link712)).
fof(into712,plain,p712 => n712,introduced(definition)).
fof(out712,plain,n712 => p712,introduced(definition)).
fof(named712,plain,n712,inference(resolution,[status(thm)],[next711,into712])).
fof(next712,plain,p713,inference(resolution,[status(thm)],[named712,out712,link712])).
fof(link713,axiom,p713 => p714,file('Problems/names.p',link713)).
fof(into713,plain,p713 => n713,introduced(definition)).
fof(out713,plain,n713 => p713,introduced(definition)).
fof(named713,plain,n713,inference(resolution,[status(thm)],[next712,into713])).
fof(next713,plain,p714,inference(resolution,[status(thm)],[named713,out713,link713])).
fof(link714,axiom,p714 => p715,file('Problems/names.p',link714)).
fof(into714,plain,p714 => n714,introduced(definition)).
fof(out714,plain,n714 => p714,introduced(definition)).
fof(named714,plain,n714,inference(resolution,[status(thm)],[next713,into714])).
fof(next714,plain,p715,inference(resolution,[status(thm)],[named714,out714,link714])).
fof(link715,axiom,p715 => p716,file('Problems/names.p',link715)).
fof(into715,plain,p715 => n715,introduced(definition)).
fof(out715,plain,n715 => p715,introduced(definition)).
fof(named715,plain,n715,inference(resolution,[status(thm)],[next714,into715])).
fof(next715,plain,p716,inference(resolution,[status(thm)],[named715,out715,link715])).
fof(link716,axiom,p716 => p717,file('Problems/names.p',link716)).
fof(into716,plain,p716 => n716,introduced(definition)).
fof(out716,plain,n716 => p716,introduced(definition)).
fof(named716,plain,n716,inference(resolution,[status(thm)],[next715,into716])).
fof(next716,plain,p717,inference(resolution,[status(thm)],[named716,out716,link716])).
fof(link717,axiom,p717 => p718,file('Problems/names.p',link717)).
fof(into717,plain,p717 => n717,introduced(definition)).
fof(out717,plain,n717 => p717,introduced(definition)).
fof(named717,plain,n717,inference(resolution,[status(thm)],[next716,into717])).
fof(next717,plain,p718,inference(resolution,[status(thm)],[named717,out717,link717])).
fof(link718,axiom,p718 => p719,file('Problems/names.p',link718)).
fof(into718,plain,p718 => n718,introduced(definition)).
fof(out718,plain,n718 => p718,introduced(definition)).
fof(named718,plain,n718,inference(resolution,[status(thm)],[next717,into718])).
fof(next718,plain,p719,inference(resolution,[status(thm)],[named718,out718,link718])).
fof(link719,axiom,p719 => p720,file('Problems/names.p',link719)).
fof(into719,plain,p719 => n719,introduced(definition)).
fof(out719,plain,n719 => p719,introduced(definition)).
fof(named719,plain,n719,inference(resolution,[status(thm)],[next718,into719])).
fof(next719,plain,p720,inference(resolution,[status(thm)],[named719,out719,link719])).
fof(link720,axiom,p720 => p721,file('Problems/names.p',link720)).
fof(into720,plain,p720 => n720,introduced(definition)).
fof(out720,plain,n720 => p720,introduced(definition)).
fof(named720,plain,n720,inference(resolution,[status(thm)],[next719,into720])).
fof(next720,plain,p721,inference(resolution,[status(thm)],[named720,out720,link720])).
fof(link721,axiom,p721 => p722,file('Problems/names.p',link721)).
fof(into721,plain,p721 => n721,introduced(definition)).
fof(out721,plain,n721 => p721,introduced(definition)).
fof(named721,plain,n721,inference(resolution,[status(thm)],[next720,into721])).
fof(next721,plain,p722,inference(resolution,[status(thm)],[named721,out721,link721])).
fof(link722,axiom,p722 => p723,file('Problems/names.p',link722)).
fof(into722,plain,p722 => n722,introduced(definition)).
fof(out722,plain,n722 => p722,introduced(definition)).
fof(named722,plain,n722,inference(resolution,[status(thm)],[next721,into722])).
fof(next722,plain,p723,inference(resolution,[status(thm)],[named722,out722,link722])).
fof(link723,axiom,p723 => p724,file('Problems/names.p',link723)).
fof(into723,plain,p723 => n723,introduced(definition)).
fof(out723,plain,n723 => p723,introduced(definition)).
fof(named723,plain,n723,inference(resolution,[status(thm)],[next722,into723])).
fof(next723,plain,p724,inference(resolution,[status(thm)],[named723,out723,link723])).
fof(link724,axiom,p724 => p725,file('Problems/names.p',link724)).
fof(into724,plain,p724 => n724,introduced(definition)).
fof(out724,plain,n724 => p724,introduced(definition)).
fof(named724,plain,n724,inference(resolution,[status(thm)],[next723,into724])).
fof(next724,plain,p725,inference(resolution,[status(thm)],[named724,out724,link724])).
fof(link725,axiom,p725 => p726,file('Problems/names.p',link725)).
fof(into725,plain,p725 => n725,introduced(definition)).
fof(out725,plain,n725 => p725,introduced(definition)).
fof(named725,plain,n725,inference(resolution,[status(thm)],[next724,into725])).
fof(next725,plain,p726,inference(resolution,[status(thm)],[named725,out725,link725])).
fof(link726,axiom,p726 => p727,file('Problems/names.p',link726)).
fof(into726,plain,p726 => n726,introduced(definition)).
fof(out726,plain,n726 => p726,introduced(definition)).
fof(named726,plain,n726,inference(resolution,[status(thm)],[next725,into726])).
fof(next726,plain,p727,inference(resolution,[status(thm)],[named726,out726,link726])).
fof(link727,axiom,p727 => p728,file('Problems/names.p',link727)).
fof(into727,plain,p727 => n727,introduced(definition)).
fof(out727,plain,n727 => p727,introduced(definition)).
fof(named727,plain,n727,inference(resolution,[status(thm)],[next726,into727])).
fof(next727,plain,p728,inference(resolution,[status(thm)],[named727,out727,link727])).
fof(link728,axiom,p728 => p729,file('Problems/names.p',link728)).
fof(into728,plain,p728 => n728,introduced(definition)).
fof(out728,plain,n728 => p728,introduced(definition)).
fof(named728,plain,n728,inference(resolution,[status(thm)],[next727,into728])).
fof(next728,plain,p729,inference(resolution,[status(thm)],[named728,out728,link728])).
fof(link729,axiom,p729 => p730,file('Problems/names.p',link729)).
fof(into729,plain,p729 => n729,introduced(definition)).
fof(out729,plain,n729 => p729,introduced(definition)).
fof(named729,plain,n729,inference(resolution,[status(thm)],[next728,into729])).
fof(next729,plain,p730,inference(resolution,[status(thm)],[named729,out729,link729])).
fof(link730,axiom,p730 => p731,file('Problems/names.p',link730)).
fof(into730,plain,p730 => n730,introduced(definition)).
fof(out730,plain,n730 => p730,introduced(definition)).
fof(named730,plain,n730,inference(resolution,[status(thm)],[next729,into730])).
fof(next730,plain,p731,inference(resolution,[status(thm)],[named730,out730,link730])).
fof(link731,axiom,p731 => p732,file('Problems/names.p',link731)).
fof(into731,plain,p731 => n731,introduced(definition)).
fof(out731,plain,n731 => p731,introduced(definition)).
fof(named731,plain,n731,inference(resolution,[status(thm)],[next730,into731])).
fof(next731,plain,p732,inference(resolution,[status(thm)],[named731,out731,link731])).
fof(link732,axiom,p732 => p733,file('Problems/names.p',link732)).
fof(into732,plain,p732 => n732,introduced(definition)).
fof(out732,plain,n732 => p732,introduced(definition)).
fof(named732,plain,n732,inference(resolution,[status(thm)],[next731,into732])).
fof(next732,plain,p733,inference(resolution,[status(thm)],[named732,out732,link732])).
fof(link733,axiom,p733 => p734,file('Problems/names.p',link733)).
fof(into733,plain,p733 => n733,introduced(definition)).
fof(out733,plain,n733 => p733,introduced(definition)).
fof(named733,plain,n733,inference(resolution,[status(thm)],[next732,into733])).
fof(next733,plain,p734,inference(resolution,[status(thm)],[named733,out733,link733])).
fof(link734,axiom,p734 => p735,file('Problems/names.p',link734)).
fof(into734,plain,p734 => n734,introduced(definition)).
fof(out734,plain,n734 => p734,introduced(definition)).
fof(named734,plain,n734,inference(resolution,[status(thm)],[next733,into734])).
fof(next734,plain,p735,inference(resolution,[status(thm)],[named734,out734,link734])).
fof(link735,axiom,p735 => p736,file('Problems/names.p',link735)).
fof(into735,plain,p735 => n735,introduced(definition)).
fof(out735,plain,n735 => p735,introduced(definition)).
fof(named735,plain,n735,inference(resolution,[status(thm)],[next734,into735])).
fof(next735,plain,p736,inference(resolution,[status(thm)],[named735,out735,link735])).
fof(link736,axiom,p736 => p737,file('Problems/names.p',link736)).
fof(into736,plain,p736 => n736,introduced(definition)).
fof(out736,plain,n736 => p736,introduced(definition)).
fof(named736,plain,n736,inference(resolution,[status(thm)],[next735,into736])).
fof(next736,plain,p737,inference(resolution,[status(thm)],[named736,out736,link736])).
fof(link737,axiom,p737 => p738,file('Problems/names.p',link737)).
fof(into737,plain,p737 => n737,introduced(definition)).
fof(out737,plain,n737 => p737,introduced(definition)).
fof(named737,plain,n737,inference(resolution,[status(thm)],[next736,into737])).
fof(next737,plain,p738,inference(resolution,[status(thm)],[named737,out737,link737])).
fof(link738,axiom,p738 => p739,file('Problems/names.p',link738)).
fof(into738,plain,p738 => n738,introduced(definition)).
fof(out738,plain,n738 => p738,introduced(definition)).
fof(named738,plain,n738,inference(resolution,[status(thm)],[next737,into738])).
fof(next738,plain,p739,inference(resolution,[status(thm)],[named738,out738,link738])).
fof(link739,axiom,p739 => p740,file('Problems/names.p',link739)).
fof(into739,plain,p739 => n739,introduced(definition)).
fof(out739,plain,n739 => p739,introduced(definition)).
fof(named739,plain,n739,inference(resolution,[status(thm)],[next738,into739])).
fof(next739,plain,p740,inference(resolution,[status(thm)],[named739,out739,link739])).
fof(link740,axiom,p740 => p741,file('Problems/names.p',link740)).
fof(into740,plain,p740 => n740,introduced(definition)).
fof(out740,plain,n740 => p740,introduced(definition)).
fof(named740,plain,n740,inference(resolution,[status(thm)],[next739,into740])).
fof(next740,plain,p741,inference(resolution,[status(thm)],[named740,out740,link740])).
fof(link741,axiom,p741 => p742,file('Problems/names.p',link741)).
fof(into741,plain,p741 => n741,introduced(definition)).
fof(out741,plain,n741 => p741,introduced(definition)).
fof(named741,plain,n741,inference(resolution,[status(thm)],[next740,into741])).
fof(next741,plain,p742,inference(resolution,[status(thm)],[named741,out741,link741])).
fof(link742,axiom,p742 => p743,file('Problems/names.p',link742)).
fof(into742,plain,p742 => n742,introduced(definition)).
fof(out742,plain,n742 => p742,introduced(definition)).
fof(named742,plain,n742,inference(resolution,[status(thm)],[next741,into742])).
fof(next742,plain,p743,inference(resolution,[status(thm)],[named742,out742,link742])).
fof(link743,axiom,p743 => p744,file('Problems/names.p',link743)).
fof(into743,plain,p743 => n743,introduced(definition)).
fof(out743,plain,n743 => p743,introduced(definition)).
fof(named743,plain,n743,inference(resolution,[status(thm)],[next742,into743])).
fof(next743,plain,p744,inference(resolution,[status(thm)],[named743,out743,link743])).
fof(link744,axiom,p744 => p745,file('Problems/names.p',link744)).
fof(into744,plain,p744 => n744,introduced(definition)).
fof(out744,plain,n744 => p744,introduced(definition)).
fof(named744,plain,n744,inference(resolution,[status(thm)],[next743,into744])).
fof(next744,plain,p745,inference(resolution,[status(thm)],[named744,out744,link744])).
fof(link745,axiom,p745 => p746,file('Problems/names.p',link745)).
fof(into745,plain,p745 => n745,introduced(definition)).
fof(out745,plain,n745 => p745,introduced(definition)).
fof(named745,plain,n745,inference(resolution,[status(thm)],[next744,into745])).
fof(next745,plain,p746,inference(resolution,[status(thm)],[named745,out745,link745])).
fof(link746,axiom,p746 => p747,file('Problems/names.p',link746)).
fof(into746,plain,p746 => n746,introduced(definition)).
fof(out746,plain,n746 => p746,introduced(definition)).
fof(named746,plain,n746,inference(resolution,[status(thm)],[next745,into746])).
fof(next746,plain,p747,inference(resolution,[status(thm)],[named746,out746,link746])).
fof(link747,axiom,p747 => p748,file('Problems/names.p',link747)).
fof(into747,plain,p747 => n747,introduced(definition)).
fof(out747,plain,n747 => p747,introduced(definition)).
fof(named747,plain,n747,inference(resolution,[status(thm)],[next746,into747])).
fof(next747,plain,p748,inference(resolution,[status(thm)],[named747,out747,link747])).
fof(link748,axiom,p748 => p749,file('Problems/names.p',link748)).
fof(into748,plain,p748 => n748,introduced(definition)).
fof(out748,plain,n748 => p748,introduced(definition)).
fof(named748,plain,n748,inference(resolution,[status(thm)],[next747,into748])).
fof(next748,plain,p749,inference(resolution,[status(thm)],[named748,out748,link748])).
fof(link749,axiom,p749 => p750,file('Problems/names.p',link749)).
fof(into749,plain,p749 => n749,introduced(definition)).
fof(out749,plain,n749 => p749,introduced(definition)).
fof(named749,plain,n749,inference(resolution,[status(thm)],[next748,into749])).
fof(next749,plain,p750,inference(resolution,[status(thm)],[named749,out749,link749])).
fof(link750,axiom,p750 => p751,file('Problems/names.p',link750)).
fof(into750,plain,p750 => n750,introduced(definition)).
fof(out750,plain,n750 => p750,introduced(definition)).
fof(named750,plain,n750,inference(resolution,[status(thm)],[next749,into750])).
fof(next750,plain,p751,inference(resolution,[status(thm)],[named750,out750,link750])).
fof(link751,axiom,p751 => p752,file('Problems/names.p',link751)).
fof(into751,plain,p751 => n751,introduced(definition)).
fof(out751,plain,n751 => p751,introduced(definition)).
fof(named751,plain,n751,inference(resolution,[status(thm)],[next750,into751])).
fof(next751,plain,p752,inference(resolution,[status(thm)],[named751,out751,link751])).
fof(link752,axiom,p752 => p753,file('Problems/names.p',link752)).
fof(into752,plain,p752 => n752,introduced(definition)).
fof(out752,plain,n752 => p752,introduced(definition)).
fof(named752,plain,n752,inference(resolution,[status(thm)],[next751,into752])).
fof(next752,plain,p753,inference(resolution,[status(thm)],[named752,out752,link752])).
fof(link753,axiom,p753 => p754,file('Problems/names.p',link753)).
fof(into753,plain,p753 => n753,introduced(definition)).
fof(out753,plain,n753 => p753,introduced(definition)).
fof(named753,plain,n753,inference(resolution,[status(thm)],[next752,into753])).
fof(next753,plain,p754,inference(resolution,[status(thm)],[named753,out753,link753])).
fof(link754,axiom,p754 => p755,file('Problems/names.p',link754)).
fof(into754,plain,p754 => n754,introduced(definition)).
fof(out754,plain,n754 => p754,introduced(definition)).
fof(named754,plain,n754,inference(resolution,[status(thm)],[next753,into754])).
fof(next754,plain,p755,inference(resolution,[status(thm)],[named754,out754,link754])).
fof(link755,axiom,p755 => p756,file('Problems/names.p',link755)).
fof(into755,plain,p755 => n755,introduced(definition)).
fof(out755,plain,n755 => p755,introduced(definition)).
fof(named755,plain,n755,inference(resolution,[status(thm)],[next754,into755])).
fof(next755,plain,p756,inference(resolution,[status(thm)],[named755,out755,link755])).
fof(link756,axiom,p756 => p757,file('Problems/names.p',link756)).
fof(into756,plain,p756 => n756,introduced(definition)).
fof(out756,plain,n756 => p756,introduced(definition)).
fof(named756,plain,n756,inference(resolution,[status(thm)],[next755,into756])).
fof(next756,plain,p757,inference(resolution,[status(thm)],[named756,out756,link756])).
fof(link757,axiom,p757 => p758,file('Problems/names.p',link757)).
fof(into757,plain,p757 => n757,introduced(definition)).
fof(out757,plain,n757 => p757,introduced(definition)).
fof(named757,plain,n757,inference(resolution,[status(thm)],[next756,into757])).
fof(next757,plain,p758,inference(resolution,[status(thm)],[named757,out757,link757])).
fof(link758,axiom,p758 => p759,file('Problems/names.p',link758)).
fof(into758,plain,p758 => n758,introduced(definition)).
fof(out758,plain,n758 => p758,introduced(definition)).
fof(named758,plain,n758,inference(resolution,[status(thm)],[next757,into758])).
fof(next758,plain,p759,inference(resolution,[status(thm)],[named758,out758,link758])).
fof(link759,axiom,p759 => p760,file('Problems/names.p',link759)).
fof(into759,plain,p759 => n759,introduced(definition)).
fof(out759,plain,n759 => p759,introduced(definition)).
fof(named759,plain,n759,inference(resolution,[status(thm)],[next758,into759])).
fof(next759,plain,p760,inference(resolution,[status(thm)],[named759,out759,link759])).
fof(link760,axiom,p760 => p761,file('Problems/names.p',link760)).
fof(into760,plain,p760 => n760,introduced(definition)).
fof(out760,plain,n760 => p760,introduced(definition)).
fof(named760,plain,n760,inference(resolution,[status(thm)],[next759,into760])).
fof(next760,plain,p761,inference(resolution,[status(thm)],[named760,out760,link760])).
fof(link761,axiom,p761 => p762,file('Problems/names.p',link761)).
fof(into761,plain,p761 => n761,introduced(definition)).
fof(out761,plain,n761 => p761,introduced(definition)).
fof(named761,plain,n761,inference(resolution,[status(thm)],[next760,into761])).
fof(next761,plain,p762,inference(resolution,[status(thm)],[named761,out761,link761])).
fof(link762,axiom,p762 => p763,file('Problems/names.p',link762)).
fof(into762,plain,p762 => n762,introduced(definition)).
fof(out762,plain,n762 => p762,introduced(definition)).
fof(named762,plain,n762,inference(resolution,[status(thm)],[next761,into762])).
fof(next762,plain,p763,inference(resolution,[status(thm)],[named762,out762,link762])).
fof(link763,axiom,p763 => p764,file('Problems/names.p',link763)).
fof(into763,plain,p763 => n763,introduced(definition)).
fof(out763,plain,n763 => p763,introduced(definition)).
fof(named763,plain,n763,inference(resolution,[status(thm)],[next762,into763])).
fof(next763,plain,p764,inference(resolution,[status(thm)],[named763,out763,link763])).
fof(link764,axiom,p764 => p765,file('Problems/names.p',link764)).
fof(into764,plain,p764 => n764,introduced(definition)).
fof(out764,plain,n764 => p764,introduced(definition)).
fof(named764,plain,n764,inference(resolution,[status(thm)],[next763,into764])).
fof(next764,plain,p765,inference(resolution,[status(thm)],[named764,out764,link764])).
fof(link765,axiom,p765 => p766,file('Problems/names.p',link765)).
fof(into765,plain,p765 => n765,introduced(definition)).
fof(out765,plain,n765 => p765,introduced(definition)).
fof(named765,plain,n765,inference(resolution,[status(thm)],[next764,into765])).
fof(next765,plain,p766,inference(resolution,[status(thm)],[named765,out765,link765])).
fof(link766,axiom,p766 => p767,file('Problems/names.p',link766)).
fof(into766,plain,p766 => n766,introduced(definition)).
fof(out766,plain,n766 => p766,introduced(definition)).
fof(named766,plain,n766,inference(resolution,[status(thm)],[next765,into766])).
fof(next766,plain,p767,inference(resolution,[status(thm)],[named766,out766,link766])).
fof(link767,axiom,p767 => p768,file('Problems/names.p',link767)).
fof(into767,plain,p767 => n767,introduced(definition)).
fof(out767,plain,n767 => p767,introduced(definition)).
fof(named767,plain,n767,inference(resolution,[status(thm)],[next766,into767])).
fof(next767,plain,p768,inference(resolution,[status(thm)],[named767,out767,link767])).
fof(link768,axiom,p768 => p769,file('Problems/names.p',link768)).
fof(into768,plain,p768 => n768,introduced(definition)).
fof(out768,plain,n768 => p768,introduced(definition)).
fof(named768,plain,n768,inference(resolution,[status(thm)],[next767,into768])).
fof(next768,plain,p769,inference(resolution,[status(thm)],[named768,out768,link768])).
fof(link769,axiom,p769 => p770,file('Problems/names.p',link769)).
fof(into769,plain,p769 => n769,introduced(definition)).
fof(out769,plain,n769 => p769,introduced(definition)).
fof(named769,plain,n769,inference(resolution,[status(thm)],[next768,into769])).
fof(next769,plain,p770,inference(resolution,[status(thm)],[named769,out769,link769])).
fof(link770,axiom,p770 => p771,file('Problems/names.p',link770)).
fof(into770,plain,p770 => n770,introduced(definition)).
fof(out770,plain,n770 => p770,introduced(definition)).
fof(named770,plain,n770,inference(resolution,[status(thm)],[next769,into770])).
fof(next770,plain,p771,inference(resolution,[status(thm)],[named770,out770,link770])).
fof(link771,axiom,p771 => p772,file('Problems/names.p',link771)).
fof(into771,plain,p771 => n771,introduced(definition)).
fof(out771,plain,n771 => p771,introduced(definition)).
fof(named771,plain,n771,inference(resolution,[status(thm)],[next770,into771])).
fof(next771,plain,p772,inference(resolution,[status(thm)],[named771,out771,link771])).
fof(link772,axiom,p772 => p773,file('Problems/names.p',link772)).
fof(into772,plain,p772 => n772,introduced(definition)).
fof(out772,plain,n772 => p772,introduced(definition)).
fof(named772,plain,n772,inference(resolution,[status(thm)],[next771,into772])).
fof(next772,plain,p773,inference(resolution,[status(thm)],[named772,out772,link772])).
fof(link773,axiom,p773 => p774,file('Problems/names.p',link773)).
fof(into773,plain,p773 => n773,introduced(definition)).
fof(out773,plain,n773 => p773,introduced(definition)).
fof(named773,plain,n773,inference(resolution,[status(thm)],[next772,into773])).
fof(next773,plain,p774,inference(resolution,[status(thm)],[named773,out773,link773])).
fof(link774,axiom,p774 => p775,file('Problems/names.p',link774)).
fof(into774,plain,p774 => n774,introduced(definition)).
fof(out774,plain,n774 => p774,introduced(definition)).
fof(named774,plain,n774,inference(resolution,[status(thm)],[next773,into774])).
fof(next774,plain,p775,inference(resolution,[status(thm)],[named774,out774,link774])).
fof(link775,axiom,p775 => p776,file('Problems/names.p',link775)).
fof(into775,plain,p775 => n775,introduced(definition)).
fof(out775,plain,n775 => p775,introduced(definition)).
fof(named775,plain,n775,inference(resolution,[status(thm)],[next774,into775])).
fof(next775,plain,p776,inference(resolution,[status(thm)],[named775,out775,link775])).
fof(link776,axiom,p776 => p777,file('Problems/names.p',link776)).
fof(into776,plain,p776 => n776,introduced(definition)).
fof(out776,plain,n776 => p776,introduced(definition)).
fof(named776,plain,n776,inference(resolution,[status(thm)],[next775,into776])).
fof(next776,plain,p777,inference(resolution,[status(thm)],[named776,out776,link776])).
fof(link777,axiom,p777 => p778,file('Problems/names.p',link777)).
fof(into777,plain,p777 => n777,introduced(definition)).
fof(out777,plain,n777 => p777,introduced(definition)).
fof(named777,plain,n777,inference(resolution,[status(thm)],[next776,into777])).
fof(next777,plain,p778,inference(resolution,[status(thm)],[named777,out777,link777])).
fof(link778,axiom,p778 => p779,file('Problems/names.p',link778)).
fof(into778,plain,p778 => n778,introduced(definition)).
fof(out778,plain,n778 => p778,introduced(definition)).
fof(named778,plain,n778,inference(resolution,[status(thm)],[next777,into778])).
fof(next778,plain,p779,inference(resolution,[status(thm)],[named778,out778,link778])).
fof(link779,axiom,p779 => p780,file('Problems/names.p',link779)).
fof(into779,plain,p779 => n779,introduced(definition)).
fof(out779,plain,n779 => p779,introduced(definition)).
fof(named779,plain,n779,inference(resolution,[status(thm)],[next778,into779])).
fof(next779,plain,p780,inference(resolution,[status(thm)],[named779,out779,link779])).
fof(link780,axiom,p780 => p781,file('Problems/names.p',link780)).
fof(into780,plain,p780 => n780,introduced(definition)).
fof(out780,plain,n780 => p780,introduced(definition)).
fof(named780,plain,n780,inference(resolution,[status(thm)],[next779,into780])).
fof(next780,plain,p781,inference(resolution,[status(thm)],[named780,out780,link780])).
fof(link781,axiom,p781 => p782,file('Problems/names.p',link781)).
fof(into781,plain,p781 => n781,introduced(definition)).
fof(out781,plain,n781 => p781,introduced(definition)).
fof(named781,plain,n781,inference(resolution,[status(thm)],[next780,into781])).
fof(next781,plain,p782,inference(resolution,[status(thm)],[named781,out781,link781])).
fof(link782,axiom,p782 => p783,file('Problems/names.p',link782)).
fof(into782,plain,p782 => n782,introduced(definition)).
fof(out782,plain,n782 => p782,introduced(definition)).
fof(named782,plain,n782,inference(resolution,[status(thm)],[next781,into782])).
fof(next782,plain,p783,inference(resolution,[status(thm)],[named782,out782,link782])).
fof(link783,axiom,p783 => p784,file('Problems/names.p',link783)).
fof(into783,plain,p783 => n783,introduced(definition)).
fof(out783,plain,n783 => p783,introduced(definition)).
fof(named783,plain,n783,inference(resolution,[status(thm)],[next782,into783])).
fof(next783,plain,p784,inference(resolution,[status(thm)],[named783,out783,link783])).
fof(link784,axiom,p784 => p785,file('Problems/names.p',link784)).
fof(into784,plain,p784 => n784,introduced(definition)).
fof(out784,plain,n784 => p784,introduced(definition)).
fof(named784,plain,n784,inference(resolution,[status(thm)],[next783,into784])).
fof(next784,plain,p785,inference(resolution,[status(thm)],[named784,out784,link784])).
fof(link785,axiom,p785 => p786,file('Problems/names.p',link785)).
fof(into785,plain,p785 => n785,introduced(definition)).
fof(out785,plain,n785 => p785,introduced(definition)).
fof(named785,plain,n785,inference(resolution,[status(thm)],[next784,into785])).
fof(next785,plain,p786,inference(resolution,[status(thm)],[named785,out785,link785])).
fof(link786,axiom,p786 => p787,file('Problems/names.p',link786)).
fof(into786,plain,p786 => n786,introduced(definition)).
fof(out786,plain,n786 => p786,introduced(definition)).
fof(named786,plain,n786,inference(resolution,[status(thm)],[next785,into786])).
fof(next786,plain,p787,inference(resolution,[status(thm)],[named786,out786,link786])).
fof(link787,axiom,p787 => p788,file('Problems/names.p',link787)).
fof(into787,plain,p787 => n787,introduced(definition)).
fof(out787,plain,n787 => p787,introduced(definition)).
fof(named787,plain,n787,inference(resolution,[status(thm)],[next786,into787])).
fof(next787,plain,p788,inference(resolution,[status(thm)],[named787,out787,link787])).
fof(link788,axiom,p788 => p789,file('Problems/names.p',link788)).
fof(into788,plain,p788 => n788,introduced(definition)).
fof(out788,plain,n788 => p788,introduced(definition)).
fof(named788,plain,n788,inference(resolution,[status(thm)],[next787,into788])).
fof(next788,plain,p789,inference(resolution,[status(thm)],[named788,out788,link788])).
fof(link789,axiom,p789 => p790,file('Problems/names.p',link789)).
fof(into789,plain,p789 => n789,introduced(definition)).
fof(out789,plain,n789 => p789,introduced(definition)).
fof(named789,plain,n789,inference(resolution,[status(thm)],[next788,into789])).
fof(next789,plain,p790,inference(resolution,[status(thm)],[named789,out789,link789])).
fof(link790,axiom,p790 => p791,file('Problems/names.p',link790)).
fof(into790,plain,p790 => n790,introduced(definition)).
fof(out790,plain,n790 => p790,introduced(definition)).
fof(named790,plain,n790,inference(resolution,[status(thm)],[next789,into790])).
fof(next790,plain,p791,inference(resolution,[status(thm)],[named790,out790,link790])).
fof(link791,axiom,p791 => p792,file('Problems/names.p',link791)).
fof(into791,plain,p791 => n791,introduced(definition)).
fof(out791,plain,n791 => p791,introduced(definition)).
fof(named791,plain,n791,inference(resolution,[status(thm)],[next790,into791])).
fof(next791,plain,p792,inference(resolution,[status(thm)],[named791,out791,link791])).
fof(link792,axiom,p792 => p793,file('Problems/names.p',link792)).
fof(into792,plain,p792 => n792,introduced(definition)).
fof(out792,plain,n792 => p792,introduced(definition)).
fof(named792,plain,n792,inference(resolution,[status(thm)],[next791,into792])).
fof(next792,plain,p793,inference(resolution,[status(thm)],[named792,out792,link792])).
fof(link793,axiom,p793 => p794,file('Problems/names.p',link793)).
fof(into793,plain,p793 => n793,introduced(definition)).
fof(out793,plain,n793 => p793,introduced(definition)).
fof(named793,plain,n793,inference(resolution,[status(thm)],[next792,into793])).
fof(next793,plain,p794,inference(resolution,[status(thm)],[named793,out793,link793])).
fof(link794,axiom,p794 => p795,file('Problems/names.p',link794)).
fof(into794,plain,p794 => n794,introduced(definition)).
fof(out794,plain,n794 => p794,introduced(definition)).
fof(named794,plain,n794,inference(resolution,[status(thm)],[next793,into794])).
fof(next794,plain,p795,inference(resolution,[status(thm)],[named794,out794,link794])).
fof(link795,axiom,p795 => p796,file('Problems/names.p',link795)).
fof(into795,plain,p795 => n795,introduced(definition)).
fof(out795,plain,n795 => p795,introduced(definition)).
fof(named795,plain,n795,inference(resolution,[status(thm)],[next794,into795])).
fof(next795,plain,p796,inference(resolution,[status(thm)],[named795,out795,link795])).
fof(link796,axiom,p796 => p797,file('Problems/names.p',link796)).
fof(into796,plain,p796 => n796,introduced(definition)).
fof(out796,plain,n796 => p796,introduced(definition)).
fof(named796,plain,n796,inference(resolution,[status(thm)],[next795,into796])).
fof(next796,plain,p797,inference(resolution,[status(thm)],[named796,out796,link796])).
fof(link797,axiom,p797 => p798,file('Problems/names.p',link797)).
fof(into797,plain,p797 => n797,introduced(definition)).
fof(out797,plain,n797 => p797,introduced(definition)).
fof(named797,plain,n797,inference(resolution,[status(thm)],[next796,into797])).
fof(next797,plain,p798,inference(resolution,[status(thm)],[named797,out797,link797])).
fof(link798,axiom,p798 => p799,file('Problems/names.p',link798)).
fof(into798,plain,p798 => n798,introduced(definition)).
fof(out798,plain,n798 => p798,introduced(definition)).
fof(named798,plain,n798,inference(resolution,[status(thm)],[next797,into798])).
fof(next798,plain,p799,inference(resolution,[status(thm)],[named798,out798,link798])).
fof(link799,axiom,p799 => p800,file('Problems/names.p',link799)).
fof(into799,plain,p799 => n799,introduced(definition)).
fof(out799,plain,n799 => p799,introduced(definition)).
fof(named799,plain,n799,inference(resolution,[status(thm)],[next798,into799])).
fof(next799,plain,p800,inference(resolution,[status(thm)],[named799,out799,link799])).
fof(link800,axiom,p800 => p801,file('Problems/names.p',link800)).
fof(into800,plain,p800 => n800,introduced(definition)).
fof(out800,plain,n800 => p800,introduced(definition)).
fof(named800,plain,n800,inference(resolution,[status(thm)],[next799,into800])).
fof(next800,plain,p801,inference(resolution,[status(thm)],[named800,out800,link800])).
fof(link801,axiom,p801 => p802,file('Problems/names.p',link801)).
fof(into801,plain,p801 => n801,introduced(definition)).
fof(out801,plain,n801 => p801,introduced(definition)).
fof(named801,plain,n801,inference(resolution,[status(thm)],[next800,into801])).
fof(next801,plain,p802,inference(resolution,[status(thm)],[named801,out801,link801])).
fof(link802,axiom,p802 => p803,file('Problems/names.p',link802)).
fof(into802,plain,p802 => n802,introduced(definition)).
fof(out802,plain,n802 => p802,introduced(definition)).
fof(named802,plain,n802,inference(resolution,[status(thm)],[next801,into802])).
fof(next802,plain,p803,inference(resolution,[status(thm)],[named802,out802,link802])).
fof(link803,axiom,p803 => p804,file('Problems/names.p',link803)).
fof(into803,plain,p803 => n803,introduced(definition)).
fof(out803,plain,n803 => p803,introduced(definition)).
fof(named803,plain,n803,inference(resolution,[status(thm)],[next802,into803])).
fof(next803,plain,p804,inference(resolution,[status(thm)],[named803,out803,link803])).
fof(link804,axiom,p804 => p805,file('Problems/names.p',link804)).
fof(into804,plain,p804 => n804,introduced(definition)).
fof(out804,plain,n804 => p804,introduced(definition)).
fof(named804,plain,n804,inference(resolution,[status(thm)],[next803,into804])).
fof(next804,plain,p805,inference(resolution,[status(thm)],[named804,out804,link804])).
fof(link805,axiom,p805 => p806,file('Problems/names.p',link805)).
fof(into805,plain,p805 => n805,introduced(definition)).
fof(out805,plain,n805 => p805,introduced(definition)).
fof(named805,plain,n805,inference(resolution,[status(thm)],[next804,into805])).
fof(next805,plain,p806,inference(resolution,[status(thm)],[named805,out805,link805])).
fof(link806,axiom,p806 => p807,file('Problems/names.p',link806)).
fof(into806,plain,p806 => n806,introduced(definition)).
fof(out806,plain,n806 => p806,introduced(definition)).
fof(named806,plain,n806,inference(resolution,[status(thm)],[next805,into806])).
fof(next806,plain,p807,inference(resolution,[status(thm)],[named806,out806,link806])).
fof(link807,axiom,p807 => p808,file('Problems/names.p',link807)).
fof(into807,plain,p807 => n807,introduced(definition)).
fof(out807,plain,n807 => p807,introduced(definition)).
fof(named807,plain,n807,inference(resolution,[status(thm)],[next806,into807])).
fof(next807,plain,p808,inference(resolution,[status(thm)],[named807,out807,link807])).
fof(link808,axiom,p808 => p809,file('Problems/names.p',link808)).
fof(into808,plain,p808 => n808,introduced(definition)).
fof(out808,plain,n808 => p808,introduced(definition)).
fof(named808,plain,n808,inference(resolution,[status(thm)],[next807,into808])).
fof(next808,plain,p809,inference(resolution,[status(thm)],[named808,out808,link808])).
fof(link809,axiom,p809 => p810,file('Problems/names.p',link809)).
fof(into809,plain,p809 => n809,introduced(definition)).
fof(out809,plain,n809 => p809,introduced(definition)).
fof(named809,plain,n809,inference(resolution,[status(thm)],[next808,into809])).
fof(next809,plain,p810,inference(resolution,[status(thm)],[named809,out809,link809])).
fof(link810,axiom,p810 => p811,file('Problems/names.p',link810)).
fof(into810,plain,p810 => n810,introduced(definition)).
fof(out810,plain,n810 => p810,introduced(definition)).
fof(named810,plain,n810,inference(resolution,[status(thm)],[next809,into810])).
fof(next810,plain,p811,inference(resolution,[status(thm)],[named810,out810,link810])).
fof(link811,axiom,p811 => p812,file('Problems/names.p',link811)).
fof(into811,plain,p811 => n811,introduced(definition)).
fof(out811,plain,n811 => p811,introduced(definition)).
fof(named811,plain,n811,inference(resolution,[status(thm)],[next810,into811])).
fof(next811,plain,p812,inference(resolution,[status(thm)],[named811,out811,link811])).
fof(link812,axiom,p812 => p813,file('Problems/names.p',link812)).
fof(into812,plain,p812 => n812,introduced(definition)).
fof(out812,plain,n812 => p812,introduced(definition)).
fof(named812,plain,n812,inference(resolution,[status(thm)],[next811,into812])).
fof(next812,plain,p813,inference(resolution,[status(thm)],[named812,out812,link812])).
fof(link813,axiom,p813 => p814,file('Problems/names.p',link813)).
fof(into813,plain,p813 => n813,introduced(definition)).
fof(out813,plain,n813 => p813,introduced(definition)).
fof(named813,plain,n813,inference(resolution,[status(thm)],[next812,into813])).
fof(next813,plain,p814,inference(resolution,[status(thm)],[named813,out813,link813])).
fof(link814,axiom,p814 => p815,file('Problems/names.p',link814)).
fof(into814,plain,p814 => n814,introduced(definition)).
fof(out814,plain,n814 => p814,introduced(definition)).
fof(named814,plain,n814,inference(resolution,[status(thm)],[next813,into814])).
fof(next814,plain,p815,inference(resolution,[status(thm)],[named814,out814,link814])).
fof(link815,axiom,p815 => p816,file('Problems/names.p',link815)).
fof(into815,plain,p815 => n815,introduced(definition)).
fof(out815,plain,n815 => p815,introduced(definition)).
fof(named815,plain,n815,inference(resolution,[status(thm)],[next814,into815])).
fof(next815,plain,p816,inference(resolution,[status(thm)],[named815,out815,link815])).
fof(link816,axiom,p816 => p817,file('Problems/names.p',link816)).
fof(into816,plain,p816 => n816,introduced(definition)).
fof(out816,plain,n816 => p816,introduced(definition)).
fof(named816,plain,n816,inference(resolution,[status(thm)],[next815,into816])).
fof(next816,plain,p817,inference(resolution,[status(thm)],[named816,out816,link816])).
fof(link817,axiom,p817 => p818,file('Problems/names.p',link817)).
fof(into817,plain,p817 => n817,introduced(definition)).
fof(out817,plain,n817 => p817,introduced(definition)).
fof(named817,plain,n817,inference(resolution,[status(thm)],[next816,into817])).
fof(next817,plain,p818,inference(resolution,[status(thm)],[named817,out817,link817])).
fof(link818,axiom,p818 => p819,file('Problems/names.p',link818)).
fof(into818,plain,p818 => n818,introduced(definition)).
fof(out818,plain,n818 => p818,introduced(definition)).
fof(named818,plain,n818,inference(resolution,[status(thm)],[next817,into818])).
fof(next818,plain,p819,inference(resolution,[status(thm)],[named818,out818,link818])).
fof(link819,axiom,p819 => p820,file('Problems/names.p',link819)).
fof(into819,plain,p819 => n819,introduced(definition)).
fof(out819,plain,n819 => p819,introduced(definition)).
fof(named819,plain,n819,inference(resolution,[status(thm)],[next818,into819])).
fof(next819,plain,p820,inference(resolution,[status(thm)],[named819,out819,link819])).
fof(link820,axiom,p820 => p821,file('Problems/names.p',link820)).
fof(into820,plain,p820 => n820,introduced(definition)).
fof(out820,plain,n820 => p820,introduced(definition)).
fof(named820,plain,n820,inference(resolution,[status(thm)],[next819,into820])).
fof(next820,plain,p821,inference(resolution,[status(thm)],[named820,out820,link820])).
fof(link821,axiom,p821 => p822,file('Problems/names.p',link821)).
fof(into821,plain,p821 => n821,introduced(definition)).
fof(out821,plain,n821 => p821,introduced(definition)).
fof(named821,plain,n821,inference(resolution,[status(thm)],[next820,into821])).
fof(next821,plain,p822,inference(resolution,[status(thm)],[named821,out821,link821])).
fof(link822,axiom,p822 => p823,file('Problems/names.p',link822)).
fof(into822,plain,p822 => n822,introduced(definition)).
fof(out822,plain,n822 => p822,introduced(definition)).
fof(named822,plain,n822,inference(resolution,[status(thm)],[next821,into822])).
fof(next822,plain,p823,inference(resolution,[status(thm)],[named822,out822,link822])).
fof(link823,axiom,p823 => p824,file('Problems/names.p',link823)).
fof(into823,plain,p823 => n823,introduced(definition)).
fof(out823,plain,n823 => p823,introduced(definition)).
fof(named823,plain,n823,inference(resolution,[status(thm)],[next822,into823])).
fof(next823,plain,p824,inference(resolution,[status(thm)],[named823,out823,link823])).
fof(link824,axiom,p824 => p825,file('Problems/names.p',link824)).
fof(into824,plain,p824 => n824,introduced(definition)).
fof(out824,plain,n824 => p824,introduced(definition)).
fof(named824,plain,n824,inference(resolution,[status(thm)],[next823,into824])).
fof(next824,plain,p825,inference(resolution,[status(thm)],[named824,out824,link824])).
fof(link825,axiom,p825 => p826,file('Problems/names.p',link825)).
fof(into825,plain,p825 => n825,introduced(definition)).
fof(out825,plain,n825 => p825,introduced(definition)).
fof(named825,plain,n825,inference(resolution,[status(thm)],[next824,into825])).
fof(next825,plain,p826,inference(resolution,[status(thm)],[named825,out825,link825])).
fof(link826,axiom,p826 => p827,file('Problems/names.p',link826)).
fof(into826,plain,p826 => n826,introduced(definition)).
fof(out826,plain,n826 => p826,introduced(definition)).
fof(named826,plain,n826,inference(resolution,[status(thm)],[next825,into826])).
fof(next826,plain,p827,inference(resolution,[status(thm)],[named826,out826,link826])).
fof(link827,axiom,p827 => p828,file('Problems/names.p',link827)).
fof(into827,plain,p827 => n827,introduced(definition)).
fof(out827,plain,n827 => p827,introduced(definition)).
fof(named827,plain,n827,inference(resolution,[status(thm)],[next826,into827])).
fof(next827,plain,p828,inference(resolution,[status(thm)],[named827,out827,link827])).
fof(link828,axiom,p828 => p829,file('Problems/names.p',link828)).
fof(into828,plain,p828 => n828,introduced(definition)).
fof(out828,plain,n828 => p828,introduced(definition)).
fof(named828,plain,n828,inference(resolution,[status(thm)],[next827,into828])).
fof(next828,plain,p829,inference(resolution,[status(thm)],[named828,out828,link828])).
fof(link829,axiom,p829 => p830,file('Problems/names.p',link829)).
fof(into829,plain,p829 => n829,introduced(definition)).
fof(out829,plain,n829 => p829,introduced(definition)).
fof(named829,plain,n829,inference(resolution,[status(thm)],[next828,into829])).
fof(next829,plain,p830,inference(resolution,[status(thm)],[named829,out829,link829])).
fof(link830,axiom,p830 => p831,file('Problems/names.p',link830)).
fof(into830,plain,p830 => n830,introduced(definition)).
fof(out830,plain,n830 => p830,introduced(definition)).
fof(named830,plain,n830,inference(resolution,[status(thm)],[next829,into830])).
fof(next830,plain,p831,inference(resolution,[status(thm)],[named830,out830,link830])).
fof(link831,axiom,p831 => p832,file('Problems/names.p',link831)).
fof(into831,plain,p831 => n831,introduced(definition)).
fof(out831,plain,n831 => p831,introduced(definition)).
fof(named831,plain,n831,inference(resolution,[status(thm)],[next830,into831])).
fof(next831,plain,p832,inference(resolution,[status(thm)],[named831,out831,link831])).
fof(link832,axiom,p832 => p833,file('Problems/names.p',link832)).
fof(into832,plain,p832 => n832,introduced(definition)).
fof(out832,plain,n832 => p832,introduced(definition)).
fof(named832,plain,n832,inference(resolution,[status(thm)],[next831,into832])).
fof(next832,plain,p833,inference(resolution,[status(thm)],[named832,out832,link832])).
fof(link833,axiom,p833 => p834,file('Problems/names.p',link833)).
fof(into833,plain,p833 => n833,introduced(definition)).
fof(out833,plain,n833 => p833,introduced(definition)).
fof(named833,plain,n833,inference(resolution,[status(thm)],[next832,into833])).
fof(next833,plain,p834,inference(resolution,[status(thm)],[named833,out833,link833])).
fof(link834,axiom,p834 => p835,file('Problems/names.p',link834)).
fof(into834,plain,p834 => n834,introduced(definition)).
fof(out834,plain,n834 => p834,introduced(definition)).
fof(named834,plain,n834,inference(resolution,[status(thm)],[next833,into834])).
fof(next834,plain,p835,inference(resolution,[status(thm)],[named834,out834,link834])).
fof(link835,axiom,p835 => p836,file('Problems/names.p',link835)).
fof(into835,plain,p835 => n835,introduced(definition)).
fof(out835,plain,n835 => p835,introduced(definition)).
fof(named835,plain,n835,inference(resolution,[status(thm)],[next834,into835])).
fof(next835,plain,p836,inference(resolution,[status(thm)],[named835,out835,link835])).
fof(link836,axiom,p836 => p837,file('Problems/names.p',link836)).
fof(into836,plain,p836 => n836,introduced(definition)).
fof(out836,plain,n836 => p836,introduced(definition)).
fof(named836,plain,n836,inference(resolution,[status(thm)],[next835,into836])).
fof(next836,plain,p837,inference(resolution,[status(thm)],[named836,out836,link836])).
fof(link837,axiom,p837 => p838,file('Problems/names.p',link837)).
fof(into837,plain,p837 => n837,introduced(definition)).
fof(out837,plain,n837 => p837,introduced(definition)).
fof(named837,plain,n837,inference(resolution,[status(thm)],[next836,into837])).
fof(next837,plain,p838,inference(resolution,[status(thm)],[named837,out837,link837])).
fof(link838,axiom,p838 => p839,file('Problems/names.p',link838)).
fof(into838,plain,p838 => n838,introduced(definition)).
fof(out838,plain,n838 => p838,introduced(definition)).
fof(named838,plain,n838,inference(resolution,[status(thm)],[next837,into838])).
fof(next838,plain,p839,inference(resolution,[status(thm)],[named838,out838,link838])).
fof(link839,axiom,p839 => p840,file('Problems/names.p',link839)).
fof(into839,plain,p839 => n839,introduced(definition)).
fof(out839,plain,n839 => p839,introduced(definition)).
fof(named839,plain,n839,inference(resolution,[status(thm)],[next838,into839])).
fof(next839,plain,p840,inference(resolution,[status(thm)],[named839,out839,link839])).
fof(link840,axiom,p840 => p841,file('Problems/names.p',link840)).
fof(into840,plain,p840 => n840,introduced(definition)).
fof(out840,plain,n840 => p840,introduced(definition)).
fof(named840,plain,n840,inference(resolution,[status(thm)],[next839,into840])).
fof(next840,plain,p841,inference(resolution,[status(thm)],[named840,out840,link840])).
fof(link841,axiom,p841 => p842,file('Problems/names.p',link841)).
fof(into841,plain,p841 => n841,introduced(definition)).
fof(out841,plain,n841 => p841,introduced(definition)).
fof(named841,plain,n841,inference(resolution,[status(thm)],[next840,into841])).
fof(next841,plain,p842,inference(resolution,[status(thm)],[named841,out841,link841])).
fof(link842,axiom,p842 => p843,file('Problems/names.p',link842)).
fof(into842,plain,p842 => n842,introduced(definition)).
fof(out842,plain,n842 => p842,introduced(definition)).
fof(named842,plain,n842,inference(resolution,[status(thm)],[next841,into842])).
fof(next842,plain,p843,inference(resolution,[status(thm)],[named842,out842,link842])).
fof(link843,axiom,p843 => p844,file('Problems/names.p',link843)).
fof(into843,plain,p843 => n843,introduced(definition)).
fof(out843,plain,n843 => p843,introduced(definition)).
fof(named843,plain,n843,inference(resolution,[status(thm)],[next842,into843])).
fof(next843,plain,p844,inference(resolution,[status(thm)],[named843,out843,link843])).
fof(link844,axiom,p844 => p845,file('Problems/names.p',link844)).
fof(into844,plain,p844 => n844,introduced(definition)).
fof(out844,plain,n844 => p844,introduced(definition)).
fof(named844,plain,n844,inference(resolution,[status(thm)],[next843,into844])).
fof(next844,plain,p845,inference(resolution,[status(thm)],[named844,out844,link844])).
fof(link845,axiom,p845 => p846,file('Problems/names.p',link845)).
fof(into845,plain,p845 => n845,introduced(definition)).
fof(out845,plain,n845 => p845,introduced(definition)).
fof(named845,plain,n845,inference(resolution,[status(thm)],[next844,into845])).
fof(next845,plain,p846,inference(resolution,[status(thm)],[named845,out845,link845])).
fof(link846,axiom,p846 => p847,file('Problems/names.p',link846)).
fof(into846,plain,p846 => n846,introduced(definition)).
fof(out846,plain,n846 => p846,introduced(definition)).
fof(named846,plain,n846,inference(resolution,[status(thm)],[next845,into846])).
fof(next846,plain,p847,inference(resolution,[status(thm)],[named846,out846,link846])).
fof(link847,axiom,p847 => p848,file('Problems/names.p',link847)).
fof(into847,plain,p847 => n847,introduced(definition)).
fof(out847,plain,n847 => p847,introduced(definition)).
fof(named847,plain,n847,inference(resolution,[status(thm)],[next846,into847])).
fof(next847,plain,p848,inference(resolution,[status(thm)],[named847,out847,link847])).
fof(link848,axiom,p848 => p849,file('Problems/names.p',link848)).
fof(into848,plain,p848 => n848,introduced(definition)).
fof(out848,plain,n848 => p848,introduced(definition)).
fof(named848,plain,n848,inference(resolution,[status(thm)],[next847,into848])).
fof(next848,plain,p849,inference(resolution,[status(thm)],[named848,out848,link848])).
fof(link849,axiom,p849 => p850,file('Problems/names.p',link849)).
fof(into849,plain,p849 => n849,introduced(definition)).
fof(out849,plain,n849 => p849,introduced(definition)).
fof(named849,plain,n849,inference(resolution,[status(thm)],[next848,into849])).
fof(next849,plain,p850,inference(resolution,[status(thm)],[named849,out849,link849])).
fof(link850,axiom,p850 => p851,file('Problems/names.p',link850)).
fof(into850,plain,p850 => n850,introduced(definition)).
fof(out850,plain,n850 => p850,introduced(definition)).
fof(named850,plain,n850,inference(resolution,[status(thm)],[next849,into850])).
fof(next850,plain,p851,inference(resolution,[status(thm)],[named850,out850,link850])).
fof(link851,axiom,p851 => p852,file('Problems/names.p',link851)).
fof(into851,plain,p851 => n851,introduced(definition)).
fof(out851,plain,n851 => p851,introduced(definition)).
fof(named851,plain,n851,inference(resolution,[status(thm)],[next850,into851])).
fof(next851,plain,p852,inference(resolution,[status(thm)],[named851,out851,link851])).
fof(link852,axiom,p852 => p853,file('Problems/names.p',link852)).
fof(into852,plain,p852 => n852,introduced(definition)).
fof(out852,plain,n852 => p852,introduced(definition)).
fof(named852,plain,n852,inference(resolution,[status(thm)],[next851,into852])).
fof(next852,plain,p853,inference(resolution,[status(thm)],[named852,out852,link852])).
fof(link853,axiom,p853 => p854,file('Problems/names.p',link853)).
fof(into853,plain,p853 => n853,introduced(definition)).
fof(out853,plain,n853 => p853,introduced(definition)).
fof(named853,plain,n853,inference(resolution,[status(thm)],[next852,into853])).
fof(next853,plain,p854,inference(resolution,[status(thm)],[named853,out853,link853])).
fof(link854,axiom,p854 => p855,file('Problems/names.p',link854)).
fof(into854,plain,p854 => n854,introduced(definition)).
fof(out854,plain,n854 => p854,introduced(definition)).
fof(named854,plain,n854,inference(resolution,[status(thm)],[next853,into854])).
fof(next854,plain,p855,inference(resolution,[status(thm)],[named854,out854,link854])).
fof(link855,axiom,p855 => p856,file('Problems/names.p',link855)).
fof(into855,plain,p855 => n855,introduced(definition)).
fof(out855,plain,n855 => p855,introduced(definition)).
fof(named855,plain,n855,inference(resolution,[status(thm)],[next854,into855])).
fof(next855,plain,p856,inference(resolution,[status(thm)],[named855,out855,link855])).
fof(link856,axiom,p856 => p857,file('Problems/names.p',link856)).
fof(into856,plain,p856 => n856,introduced(definition)).
fof(out856,plain,n856 => p856,introduced(definition)).
fof(named856,plain,n856,inference(resolution,[status(thm)],[next855,into856])).
fof(next856,plain,p857,inference(resolution,[status(thm)],[named856,out856,link856])).
fof(link857,axiom,p857 => p858,file('Problems/names.p',link857)).
fof(into857,plain,p857 => n857,introduced(definition)).
fof(out857,plain,n857 => p857,introduced(definition)).
fof(named857,plain,n857,inference(resolution,[status(thm)],[next856,into857])).
fof(next857,plain,p858,inference(resolution,[status(thm)],[named857,out857,link857])).
fof(link858,axiom,p858 => p859,file('Problems/names.p',link858)).
fof(into858,plain,p858 => n858,introduced(definition)).
fof(out858,plain,n858 => p858,introduced(definition)).
fof(named858,plain,n858,inference(resolution,[status(thm)],[next857,into858])).
fof(next858,plain,p859,inference(resolution,[status(thm)],[named858,out858,link858])).
fof(link859,axiom,p859 => p860,file('Problems/names.p',link859)).
fof(into859,plain,p859 => n859,introduced(definition)).
fof(out859,plain,n859 => p859,introduced(definition)).
fof(named859,plain,n859,inference(resolution,[status(thm)],[next858,into859])).
fof(next859,plain,p860,inference(resolution,[status(thm)],[named859,out859,link859])).
fof(link860,axiom,p860 => p861,file('Problems/names.p',link860)).
fof(into860,plain,p860 => n860,introduced(definition)).
fof(out860,plain,n860 => p860,introduced(definition)).
fof(named860,plain,n860,inference(resolution,[status(thm)],[next859,into860])).
fof(next860,plain,p861,inference(resolution,[status(thm)],[named860,out860,link860])).
fof(link861,axiom,p861 => p862,file('Problems/names.p',link861)).
fof(into861,plain,p861 => n861,introduced(definition)).
fof(out861,plain,n861 => p861,introduced(definition)).
fof(named861,plain,n861,inference(resolution,[status(thm)],[next860,into861])).
fof(next861,plain,p862,inference(resolution,[status(thm)],[named861,out861,link861])).
fof(link862,axiom,p862 => p863,file('Problems/names.p',link862)).
fof(into862,plain,p862 => n862,introduced(definition)).
fof(out862,plain,n862 => p862,introduced(definition)).
fof(named862,plain,n862,inference(resolution,[status(thm)],[next861,into862])).
fof(next862,plain,p863,inference(resolution,[status(thm)],[named862,out862,link862])).
fof(link863,axiom,p863 => p864,file('Problems/names.p',link863)).
fof(into863,plain,p863 => n863,introduced(definition)).
fof(out863,plain,n863 => p863,introduced(definition)).
fof(named863,plain,n863,inference(resolution,[status(thm)],[next862,into863])).
fof(next863,plain,p864,inference(resolution,[status(thm)],[named863,out863,link863])).
fof(link864,axiom,p864 => p865,file('Problems/names.p',link864)).
fof(into864,plain,p864 => n864,introduced(definition)).
fof(out864,plain,n864 => p864,introduced(definition)).
fof(named864,plain,n864,inference(resolution,[status(thm)],[next863,into864])).
fof(next864,plain,p865,inference(resolution,[status(thm)],[named864,out864,link864])).
fof(link865,axiom,p865 => p866,file('Problems/names.p',link865)).
fof(into865,plain,p865 => n865,introduced(definition)).
fof(out865,plain,n865 => p865,introduced(definition)).
fof(named865,plain,n865,inference(resolution,[status(thm)],[next864,into865])).
fof(next865,plain,p866,inference(resolution,[status(thm)],[named865,out865,link865])).
fof(link866,axiom,p866 => p867,file('Problems/names.p',link866)).
fof(into866,plain,p866 => n866,introduced(definition)).
fof(out866,plain,n866 => p866,introduced(definition)).
fof(named866,plain,n866,inference(resolution,[status(thm)],[next865,into866])).
fof(next866,plain,p867,inference(resolution,[status(thm)],[named866,out866,link866])).
fof(link867,axiom,p867 => p868,file('Problems/names.p',link867)).
fof(into867,plain,p867 => n867,introduced(definition)).
fof(out867,plain,n867 => p867,introduced(definition)).
fof(named867,plain,n867,inference(resolution,[status(thm)],[next866,into867])).
fof(next867,plain,p868,inference(resolution,[status(thm)],[named867,out867,link867])).
fof(link868,axiom,p868 => p869,file('Problems/names.p',link868)).
fof(into868,plain,p868 => n868,introduced(definition)).
fof(out868,plain,n868 => p868,introduced(definition)).
fof(named868,plain,n868,inference(resolution,[status(thm)],[next867,into868])).
fof(next868,plain,p869,inference(resolution,[status(thm)],[named868,out868,link868])).
fof(link869,axiom,p869 => p870,file('Problems/names.p',link869)).
fof(into869,plain,p869 => n869,introduced(definition)).
fof(out869,plain,n869 => p869,introduced(definition)).
fof(named869,plain,n869,inference(resolution,[status(thm)],[next868,into869])).
fof(next869,plain,p870,inference(resolution,[status(thm)],[named869,out869,link869])).
fof(link870,axiom,p870 => p871,file('Problems/names.p',link870)).
fof(into870,plain,p870 => n870,introduced(definition)).
fof(out870,plain,n870 => p870,introduced(definition)).
fof(named870,plain,n870,inference(resolution,[status(thm)],[next869,into870])).
fof(next870,plain,p871,inference(resolution,[status(thm)],[named870,out870,link870])).
fof(link871,axiom,p871 => p872,file('Problems/names.p',link871)).
fof(into871,plain,p871 => n871,introduced(definition)).
fof(out871,plain,n871 => p871,introduced(definition)).
fof(named871,plain,n871,inference(resolution,[status(thm)],[next870,into871])).
fof(next871,plain,p872,inference(resolution,[status(thm)],[named871,out871,link871])).
fof(link872,axiom,p872 => p873,file('Problems/names.p',link872)).
fof(into872,plain,p872 => n872,introduced(definition)).
fof(out872,plain,n872 => p872,introduced(definition)).
fof(named872,plain,n872,inference(resolution,[status(thm)],[next871,into872])).
fof(next872,plain,p873,inference(resolution,[status(thm)],[named872,out872,link872])).
fof(link873,axiom,p873 => p874,file('Problems/names.p',link873)).
fof(into873,plain,p873 => n873,introduced(definition)).
fof(out873,plain,n873 => p873,introduced(definition)).
fof(named873,plain,n873,inference(resolution,[status(thm)],[next872,into873])).
fof(next873,plain,p874,inference(resolution,[status(thm)],[named873,out873,link873])).
fof(link874,axiom,p874 => p875,file('Problems/names.p',link874)).
fof(into874,plain,p874 => n874,introduced(definition)).
fof(out874,plain,n874 => p874,introduced(definition)).
fof(named874,plain,n874,inference(resolution,[status(thm)],[next873,into874])).
fof(next874,plain,p875,inference(resolution,[status(thm)],[named874,out874,link874])).
fof(link875,axiom,p875 => p876,file('Problems/names.p',link875)).
fof(into875,plain,p875 => n875,introduced(definition)).
fof(out875,plain,n875 => p875,introduced(definition)).
fof(named875,plain,n875,inference(resolution,[status(thm)],[next874,into875])).
fof(next875,plain,p876,inference(resolution,[status(thm)],[named875,out875,link875])).
fof(link876,axiom,p876 => p877,file('Problems/names.p',link876)).
fof(into876,plain,p876 => n876,introduced(definition)).
fof(out876,plain,n876 => p876,introduced(definition)).
fof(named876,plain,n876,inference(resolution,[status(thm)],[next875,into876])).
fof(next876,plain,p877,inference(resolution,[status(thm)],[named876,out876,link876])).
fof(link877,axiom,p877 => p878,file('Problems/names.p',link877)).
fof(into877,plain,p877 => n877,introduced(definition)).
fof(out877,plain,n877 => p877,introduced(definition)).
fof(named877,plain,n877,inference(resolution,[status(thm)],[next876,into877])).
fof(next877,plain,p878,inference(resolution,[status(thm)],[named877,out877,link877])).
fof(link878,axiom,p878 => p879,file('Problems/names.p',link878)).
fof(into878,plain,p878 => n878,introduced(definition)).
fof(out878,plain,n878 => p878,introduced(definition)).
fof(named878,plain,n878,inference(resolution,[status(thm)],[next877,into878])).
fof(next878,plain,p879,inference(resolution,[status(thm)],[named878,out878,link878])).
fof(link879,axiom,p879 => p880,file('Problems/names.p',link879)).
fof(into879,plain,p879 => n879,introduced(definition)).
fof(out879,plain,n879 => p879,introduced(definition)).
fof(named879,plain,n879,inference(resolution,[status(thm)],[next878,into879])).
fof(next879,plain,p880,inference(resolution,[status(thm)],[named879,out879,link879])).
fof(link880,axiom,p880 => p881,file('Problems/names.p',link880)).
fof(into880,plain,p880 => n880,introduced(definition)).
fof(out880,plain,n880 => p880,introduced(definition)).
fof(named880,plain,n880,inference(resolution,[status(thm)],[next879,into880])).
fof(next880,plain,p881,inference(resolution,[status(thm)],[named880,out880,link880])).
fof(link881,axiom,p881 => p882,file('Problems/names.p',link881)).
fof(into881,plain,p881 => n881,introduced(definition)).
fof(out881,plain,n881 => p881,introduced(definition)).
fof(named881,plain,n881,inference(resolution,[status(thm)],[next880,into881])).
fof(next881,plain,p882,inference(resolution,[status(thm)],[named881,out881,link881])).
fof(link882,axiom,p882 => p883,file('Problems/names.p',link882)).
fof(into882,plain,p882 => n882,introduced(definition)).
fof(out882,plain,n882 => p882,introduced(definition)).
fof(named882,plain,n882,inference(resolution,[status(thm)],[next881,into882])).
fof(next882,plain,p883,inference(resolution,[status(thm)],[named882,out882,link882])).
fof(link883,axiom,p883 => p884,file('Problems/names.p',link883)).
fof(into883,plain,p883 => n883,introduced(definition)).
fof(out883,plain,n883 => p883,introduced(definition)).
fof(named883,plain,n883,inference(resolution,[status(thm)],[next882,into883])).
fof(next883,plain,p884,inference(resolution,[status(thm)],[named883,out883,link883])).
fof(link884,axiom,p884 => p885,file('Problems/names.p',link884)).
fof(into884,plain,p884 => n884,introduced(definition)).
fof(out884,plain,n884 => p884,introduced(definition)).
fof(named884,plain,n884,inference(resolution,[status(thm)],[next883,into884])).
fof(next884,plain,p885,inference(resolution,[status(thm)],[named884,out884,link884])).
fof(link885,axiom,p885 => p886,file('Problems/names.p',link885)).
fof(into885,plain,p885 => n885,introduced(definition)).
fof(out885,plain,n885 => p885,introduced(definition)).
fof(named885,plain,n885,inference(resolution,[status(thm)],[next884,into885])).
fof(next885,plain,p886,inference(resolution,[status(thm)],[named885,out885,link885])).
fof(link886,axiom,p886 => p887,file('Problems/names.p',link886)).
fof(into886,plain,p886 => n886,introduced(definition)).
fof(out886,plain,n886 => p886,introduced(definition)).
fof(named886,plain,n886,inference(resolution,[status(thm)],[next885,into886])).
fof(next886,plain,p887,inference(resolution,[status(thm)],[named886,out886,link886])).
fof(link887,axiom,p887 => p888,file('Problems/names.p',link887)).
fof(into887,plain,p887 => n887,introduced(definition)).
fof(out887,plain,n887 => p887,introduced(definition)).
fof(named887,plain,n887,inference(resolution,[status(thm)],[next886,into887])).
fof(next887,plain,p888,inference(resolution,[status(thm)],[named887,out887,link887])).
fof(link888,axiom,p888 => p889,file('Problems/names.p',link888)).
fof(into888,plain,p888 => n888,introduced(definition)).
fof(out888,plain,n888 => p888,introduced(definition)).
fof(named888,plain,n888,inference(resolution,[status(thm)],[next887,into888])).
fof(next888,plain,p889,inference(resolution,[status(thm)],[named888,out888,link888])).
fof(link889,axiom,p889 => p890,file('Problems/names.p',link889)).
fof(into889,plain,p889 => n889,introduced(definition)).
fof(out889,plain,n889 => p889,introduced(definition)).
fof(named889,plain,n889,inference(resolution,[status(thm)],[next888,into889])).
fof(next889,plain,p890,inference(resolution,[status(thm)],[named889,out889,link889])).
fof(link890,axiom,p890 => p891,file('Problems/names.p',link890)).
fof(into890,plain,p890 => n890,introduced(definition)).
fof(out890,plain,n890 => p890,introduced(definition)).
fof(named890,plain,n890,inference(resolution,[status(thm)],[next889,into890])).
fof(next890,plain,p891,inference(resolution,[status(thm)],[named890,out890,link890])).
fof(link891,axiom,p891 => p892,file('Problems/names.p',link891)).
fof(into891,plain,p891 => n891,introduced(definition)).
fof(out891,plain,n891 => p891,introduced(definition)).
fof(named891,plain,n891,inference(resolution,[status(thm)],[next890,into891])).
fof(next891,plain,p892,inference(resolution,[status(thm)],[named891,out891,link891])).
fof(link892,axiom,p892 => p893,file('Problems/names.p',link892)).
fof(into892,plain,p892 => n892,introduced(definition)).
fof(out892,plain,n892 => p892,introduced(definition)).
fof(named892,plain,n892,inference(resolution,[status(thm)],[next891,into892])).
fof(next892,plain,p893,inference(resolution,[status(thm)],[named892,out892,link892])).
fof(link893,axiom,p893 => p894,file('Problems/names.p',link893)).
fof(into893,plain,p893 => n893,introduced(definition)).
fof(out893,plain,n893 => p893,introduced(definition)).
fof(named893,plain,n893,inference(resolution,[status(thm)],[next892,into893])).
fof(next893,plain,p894,inference(resolution,[status(thm)],[named893,out893,link893])).
fof(link894,axiom,p894 => p895,file('Problems/names.p',link894)).
fof(into894,plain,p894 => n894,introduced(definition)).
fof(out894,plain,n894 => p894,introduced(definition)).
fof(named894,plain,n894,inference(resolution,[status(thm)],[next893,into894])).
fof(next894,plain,p895,inference(resolution,[status(thm)],[named894,out894,link894])).
fof(link895,axiom,p895 => p896,file('Problems/names.p',link895)).
fof(into895,plain,p895 => n895,introduced(definition)).
fof(out895,plain,n895 => p895,introduced(definition)).
fof(named895,plain,n895,inference(resolution,[status(thm)],[next894,into895])).
fof(next895,plain,p896,inference(resolution,[status(thm)],[named895,out895,link895])).
fof(link896,axiom,p896 => p897,file('Problems/names.p',link896)).
fof(into896,plain,p896 => n896,introduced(definition)).
fof(out896,plain,n896 => p896,introduced(definition)).
fof(named896,plain,n896,inference(resolution,[status(thm)],[next895,into896])).
fof(next896,plain,p897,inference(resolution,[status(thm)],[named896,out896,link896])).
fof(link897,axiom,p897 => p898,file('Problems/names.p',link897)).
fof(into897,plain,p897 => n897,introduced(definition)).
fof(out897,plain,n897 => p897,introduced(definition)).
fof(named897,plain,n897,inference(resolution,[status(thm)],[next896,into897])).
fof(next897,plain,p898,inference(resolution,[status(thm)],[named897,out897,link897])).
fof(link898,axiom,p898 => p899,file('Problems/names.p',link898)).
fof(into898,plain,p898 => n898,introduced(definition)).
fof(out898,plain,n898 => p898,introduced(definition)).
fof(named898,plain,n898,inference(resolution,[status(thm)],[next897,into898])).
fof(next898,plain,p899,inference(resolution,[status(thm)],[named898,out898,link898])).
fof(link899,axiom,p899 => p900,file('Problems/names.p',link899)).
fof(into899,plain,p899 => n899,introduced(definition)).
fof(out899,plain,n899 => p899,introduced(definition)).
fof(named899,plain,n899,inference(resolution,[status(thm)],[next898,into899])).
fof(next899,plain,p900,inference(resolution,[status(thm)],[named899,out899,link899])).
fof(link900,axiom,p900 => p901,file('Problems/names.p',link900)).
fof(into900,plain,p900 => n900,introduced(definition)).
fof(out900,plain,n900 => p900,introduced(definition)).
fof(named900,plain,n900,inference(resolution,[status(thm)],[next899,into900])).
fof(next900,plain,p901,inference(resolution,[status(thm)],[named900,out900,link900])).
fof(link901,axiom,p901 => p902,file('Problems/names.p',link901)).
fof(into901,plain,p901 => n901,introduced(definition)).
fof(out901,plain,n901 => p901,introduced(definition)).
fof(named901,plain,n901,inference(resolution,[status(thm)],[next900,into901])).
fof(next901,plain,p902,inference(resolution,[status(thm)],[named901,out901,link901])).
fof(link902,axiom,p902 => p903,file('Problems/names.p',link902)).
fof(into902,plain,p902 => n902,introduced(definition)).
fof(out902,plain,n902 => p902,introduced(definition)).
fof(named902,plain,n902,inference(resolution,[status(thm)],[next901,into902])).
fof(next902,plain,p903,inference(resolution,[status(thm)],[named902,out902,link902])).
fof(link903,axiom,p903 => p904,file('Problems/names.p',link903)).
fof(into903,plain,p903 => n903,introduced(definition)).
fof(out903,plain,n903 => p903,introduced(definition)).
fof(named903,plain,n903,inference(resolution,[status(thm)],[next902,into903])).
fof(next903,plain,p904,inference(resolution,[status(thm)],[named903,out903,link903])).
fof(link904,axiom,p904 => p905,file('Problems/names.p',link904)).
fof(into904,plain,p904 => n904,introduced(definition)).
fof(out904,plain,n904 => p904,introduced(definition)).
fof(named904,plain,n904,inference(resolution,[status(thm)],[next903,into904])).
fof(next904,plain,p905,inference(resolution,[status(thm)],[named904,out904,link904])).
fof(link905,axiom,p905 => p906,file('Problems/names.p',link905)).
fof(into905,plain,p905 => n905,introduced(definition)).
fof(out905,plain,n905 => p905,introduced(definition)).
fof(named905,plain,n905,inference(resolution,[status(thm)],[next904,into905])).
fof(next905,plain,p906,inference(resolution,[status(thm)],[named905,out905,link905])).
fof(link906,axiom,p906 => p907,file('Problems/names.p',link906)).
fof(into906,plain,p906 => n906,introduced(definition)).
fof(out906,plain,n906 => p906,introduced(definition)).
fof(named906,plain,n906,inference(resolution,[status(thm)],[next905,into906])).
fof(next906,plain,p907,inference(resolution,[status(thm)],[named906,out906,link906])).
fof(link907,axiom,p907 => p908,file('Problems/names.p',link907)).
fof(into907,plain,p907 => n907,introduced(definition)).
fof(out907,plain,n907 => p907,introduced(definition)).
fof(named907,plain,n907,inference(resolution,[status(thm)],[next906,into907])).
fof(next907,plain,p908,inference(resolution,[status(thm)],[named907,out907,link907])).
fof(link908,axiom,p908 => p909,file('Problems/names.p',link908)).
fof(into908,plain,p908 => n908,introduced(definition)).
fof(out908,plain,n908 => p908,introduced(definition)).
fof(named908,plain,n908,inference(resolution,[status(thm)],[next907,into908])).
fof(next908,plain,p909,inference(resolution,[status(thm)],[named908,out908,link908])).
fof(link909,axiom,p909 => p910,file('Problems/names.p',link909)).
fof(into909,plain,p909 => n909,introduced(definition)).
fof(out909,plain,n909 => p909,introduced(definition)).
fof(named909,plain,n909,inference(resolution,[status(thm)],[next908,into909])).
fof(next909,plain,p910,inference(resolution,[status(thm)],[named909,out909,link909])).
fof(link910,axiom,p910 => p911,file('Problems/names.p',link910)).
fof(into910,plain,p910 => n910,introduced(definition)).
fof(out910,plain,n910 => p910,introduced(definition)).
fof(named910,plain,n910,inference(resolution,[status(thm)],[next909,into910])).
fof(next910,plain,p911,inference(resolution,[status(thm)],[named910,out910,link910])).
fof(link911,axiom,p911 => p912,file('Problems/names.p',link911)).
fof(into911,plain,p911 => n911,introduced(definition)).
fof(out911,plain,n911 => p911,introduced(definition)).
fof(named911,plain,n911,inference(resolution,[status(thm)],[next910,into911])).
fof(next911,plain,p912,inference(resolution,[status(thm)],[named911,out911,link911])).
fof(link912,axiom,p912 => p913,file('Problems/names.p',link912)).
fof(into912,plain,p912 => n912,introduced(definition)).
fof(out912,plain,n912 => p912,introduced(definition)).
fof(named912,plain,n912,inference(resolution,[status(thm)],[next911,into912])).
fof(next912,plain,p913,inference(resolution,[status(thm)],[named912,out912,link912])).
fof(link913,axiom,p913 => p914,file('Problems/names.p',link913)).
fof(into913,plain,p913 => n913,introduced(definition)).
fof(out913,plain,n913 => p913,introduced(definition)).
fof(named913,plain,n913,inference(resolution,[status(thm)],[next912,into913])).
fof(next913,plain,p914,inference(resolution,[status(thm)],[named913,out913,link913])).
fof(link914,axiom,p914 => p915,file('Problems/names.p',link914)).
fof(into914,plain,p914 => n914,introduced(definition)).
fof(out914,plain,n914 => p914,introduced(definition)).
fof(named914,plain,n914,inference(resolution,[status(thm)],[next913,into914])).
fof(next914,plain,p915,inference(resolution,[status(thm)],[named914,out914,link914])).
fof(link915,axiom,p915 => p916,file('Problems/names.p',link915)).
fof(into915,plain,p915 => n915,introduced(definition)).
fof(out915,plain,n915 => p915,introduced(definition)).
fof(named915,plain,n915,inference(resolution,[status(thm)],[next914,into915])).
fof(next915,plain,p916,inference(resolution,[status(thm)],[named915,out915,link915])).
fof(link916,axiom,p916 => p917,file('Problems/names.p',link916)).
fof(into916,plain,p916 => n916,introduced(definition)).
fof(out916,plain,n916 => p916,introduced(definition)).
fof(named916,plain,n916,inference(resolution,[status(thm)],[next915,into916])).
fof(next916,plain,p917,inference(resolution,[status(thm)],[named916,out916,link916])).
fof(link917,axiom,p917 => p918,file('Problems/names.p',link917)).
fof(into917,plain,p917 => n917,introduced(definition)).
fof(out917,plain,n917 => p917,introduced(definition)).
fof(named917,plain,n917,inference(resolution,[status(thm)],[next916,into917])).
fof(next917,plain,p918,inference(resolution,[status(thm)],[named917,out917,link917])).
fof(link918,axiom,p918 => p919,file('Problems/names.p',link918)).
fof(into918,plain,p918 => n918,introduced(definition)).
fof(out918,plain,n918 => p918,introduced(definition)).
fof(named918,plain,n918,inference(resolution,[status(thm)],[next917,into918])).
fof(next918,plain,p919,inference(resolution,[status(thm)],[named918,out918,link918])).
fof(link919,axiom,p919 => p920,file('Problems/names.p',link919)).
fof(into919,plain,p919 => n919,introduced(definition)).
fof(out919,plain,n919 => p919,introduced(definition)).
fof(named919,plain,n919,inference(resolution,[status(thm)],[next918,into919])).
fof(next919,plain,p920,inference(resolution,[status(thm)],[named919,out919,link919])).
fof(link920,axiom,p920 => p921,file('Problems/names.p',link920)).
fof(into920,plain,p920 => n920,introduced(definition)).
fof(out920,plain,n920 => p920,introduced(definition)).
fof(named920,plain,n920,inference(resolution,[status(thm)],[next919,into920])).
fof(next920,plain,p921,inference(resolution,[status(thm)],[named920,out920,link920])).
fof(link921,axiom,p921 => p922,file('Problems/names.p',link921)).
fof(into921,plain,p921 => n921,introduced(definition)).
fof(out921,plain,n921 => p921,introduced(definition)).
fof(named921,plain,n921,inference(resolution,[status(thm)],[next920,into921])).
fof(next921,plain,p922,inference(resolution,[status(thm)],[named921,out921,link921])).
fof(link922,axiom,p922 => p923,file('Problems/names.p',link922)).
fof(into922,plain,p922 => n922,introduced(definition)).
fof(out922,plain,n922 => p922,introduced(definition)).
fof(named922,plain,n922,inference(resolution,[status(thm)],[next921,into922])).
fof(next922,plain,p923,inference(resolution,[status(thm)],[named922,out922,link922])).
fof(link923,axiom,p923 => p924,file('Problems/names.p',link923)).
fof(into923,plain,p923 => n923,introduced(definition)).
fof(out923,plain,n923 => p923,introduced(definition)).
fof(named923,plain,n923,inference(resolution,[status(thm)],[next922,into923])).
fof(next923,plain,p924,inference(resolution,[status(thm)],[named923,out923,link923])).
fof(link924,axiom,p924 => p925,file('Problems/names.p',link924)).
fof(into924,plain,p924 => n924,introduced(definition)).
fof(out924,plain,n924 => p924,introduced(definition)).
fof(named924,plain,n924,inference(resolution,[status(thm)],[next923,into924])).
fof(next924,plain,p925,inference(resolution,[status(thm)],[named924,out924,link924])).
fof(link925,axiom,p925 => p926,file('Problems/names.p',link925)).
fof(into925,plain,p925 => n925,introduced(definition)).
fof(out925,plain,n925 => p925,introduced(definition)).
fof(named925,plain,n925,inference(resolution,[status(thm)],[next924,into925])).
fof(next925,plain,p926,inference(resolution,[status(thm)],[named925,out925,link925])).
fof(link926,axiom,p926 => p927,file('Problems/names.p',link926)).
fof(into926,plain,p926 => n926,introduced(definition)).
fof(out926,plain,n926 => p926,introduced(definition)).
fof(named926,plain,n926,inference(resolution,[status(thm)],[next925,into926])).
fof(next926,plain,p927,inference(resolution,[status(thm)],[named926,out926,link926])).
fof(link927,axiom,p927 => p928,file('Problems/names.p',link927)).
fof(into927,plain,p927 => n927,introduced(definition)).
fof(out927,plain,n927 => p927,introduced(definition)).
fof(named927,plain,n927,inference(resolution,[status(thm)],[next926,into927])).
fof(next927,plain,p928,inference(resolution,[status(thm)],[named927,out927,link927])).
fof(link928,axiom,p928 => p929,file('Problems/names.p',link928)).
fof(into928,plain,p928 => n928,introduced(definition)).
fof(out928,plain,n928 => p928,introduced(definition)).
fof(named928,plain,n928,inference(resolution,[status(thm)],[next927,into928])).
fof(next928,plain,p929,inference(resolution,[status(thm)],[named928,out928,link928])).
fof(link929,axiom,p929 => p930,file('Problems/names.p',link929)).
fof(into929,plain,p929 => n929,introduced(definition)).
fof(out929,plain,n929 => p929,introduced(definition)).
fof(named929,plain,n929,inference(resolution,[status(thm)],[next928,into929])).
fof(next929,plain,p930,inference(resolution,[status(thm)],[named929,out929,link929])).
fof(link930,axiom,p930 => p931,file('Problems/names.p',link930)).
fof(into930,plain,p930 => n930,introduced(definition)).
fof(out930,plain,n930 => p930,introduced(definition)).
fof(named930,plain,n930,inference(resolution,[status(thm)],[next929,into930])).
fof(next930,plain,p931,inference(resolution,[status(thm)],[named930,out930,link930])).
fof(link931,axiom,p931 => p932,file('Problems/names.p',link931)).
fof(into931,plain,p931 => n931,introduced(definition)).
fof(out931,plain,n931 => p931,introduced(definition)).
fof(named931,plain,n931,inference(resolution,[status(thm)],[next930,into931])).
fof(next931,plain,p932,inference(resolution,[status(thm)],[named931,out931,link931])).
fof(link932,axiom,p932 => p933,file('Problems/names.p',link932)).
fof(into932,plain,p932 => n932,introduced(definition)).
fof(out932,plain,n932 => p932,introduced(definition)).
fof(named932,plain,n932,inference(resolution,[status(thm)],[next931,into932])).
fof(next932,plain,p933,inference(resolution,[status(thm)],[named932,out932,link932])).
fof(link933,axiom,p933 => p934,file('Problems/names.p',link933)).
fof(into933,plain,p933 => n933,introduced(definition)).
fof(out933,plain,n933 => p933,introduced(definition)).
fof(named933,plain,n933,inference(resolution,[status(thm)],[next932,into933])).
fof(next933,plain,p934,inference(resolution,[status(thm)],[named933,out933,link933])).
fof(link934,axiom,p934 => p935,file('Problems/names.p',link934)).
fof(into934,plain,p934 => n934,introduced(definition)).
fof(out934,plain,n934 => p934,introduced(definition)).
fof(named934,plain,n934,inference(resolution,[status(thm)],[next933,into934])).
fof(next934,plain,p935,inference(resolution,[status(thm)],[named934,out934,link934])).
fof(link935,axiom,p935 => p936,file('Problems/names.p',link935)).
fof(into935,plain,p935 => n935,introduced(definition)).
fof(out935,plain,n935 => p935,introduced(definition)).
fof(named935,plain,n935,inference(resolution,[status(thm)],[next934,into935])).
fof(next935,plain,p936,inference(resolution,[status(thm)],[named935,out935,link935])).
fof(link936,axiom,p936 => p937,file('Problems/names.p',link936)).
fof(into936,plain,p936 => n936,introduced(definition)).
fof(out936,plain,n936 => p936,introduced(definition)).
fof(named936,plain,n936,inference(resolution,[status(thm)],[next935,into936])).
fof(next936,plain,p937,inference(resolution,[status(thm)],[named936,out936,link936])).
fof(link937,axiom,p937 => p938,file('Problems/names.p',link937)).
fof(into937,plain,p937 => n937,introduced(definition)).
fof(out937,plain,n937 => p937,introduced(definition)).
fof(named937,plain,n937,inference(resolution,[status(thm)],[next936,into937])).
fof(next937,plain,p938,inference(resolution,[status(thm)],[named937,out937,link937])).
fof(link938,axiom,p938 => p939,file('Problems/names.p',link938)).
fof(into938,plain,p938 => n938,introduced(definition)).
fof(out938,plain,n938 => p938,introduced(definition)).
fof(named938,plain,n938,inference(resolution,[status(thm)],[next937,into938])).
fof(next938,plain,p939,inference(resolution,[status(thm)],[named938,out938,link938])).
fof(link939,axiom,p939 => p940,file('Problems/names.p',link939)).
fof(into939,plain,p939 => n939,introduced(definition)).
fof(out939,plain,n939 => p939,introduced(definition)).
fof(named939,plain,n939,inference(resolution,[status(thm)],[next938,into939])).
fof(next939,plain,p940,inference(resolution,[status(thm)],[named939,out939,link939])).
fof(link940,axiom,p940 => p941,file('Problems/names.p',link940)).
fof(into940,plain,p940 => n940,introduced(definition)).
fof(out940,plain,n940 => p940,introduced(definition)).
fof(named940,plain,n940,inference(resolution,[status(thm)],[next939,into940])).
fof(next940,plain,p941,inference(resolution,[status(thm)],[named940,out940,link940])).
fof(link941,axiom,p941 => p942,file('Problems/names.p',link941)).
fof(into941,plain,p941 => n941,introduced(definition)).
fof(out941,plain,n941 => p941,introduced(definition)).
fof(named941,plain,n941,inference(resolution,[status(thm)],[next940,into941])).
fof(next941,plain,p942,inference(resolution,[status(thm)],[named941,out941,link941])).
fof(link942,axiom,p942 => p943,file('Problems/names.p',link942)).
fof(into942,plain,p942 => n942,introduced(definition)).
fof(out942,plain,n942 => p942,introduced(definition)).
fof(named942,plain,n942,inference(resolution,[status(thm)],[next941,into942])).
fof(next942,plain,p943,inference(resolution,[status(thm)],[named942,out942,link942])).
fof(link943,axiom,p943 => p944,file('Problems/names.p',link943)).
fof(into943,plain,p943 => n943,introduced(definition)).
fof(out943,plain,n943 => p943,introduced(definition)).
fof(named943,plain,n943,inference(resolution,[status(thm)],[next942,into943])).
fof(next943,plain,p944,inference(resolution,[status(thm)],[named943,out943,link943])).
fof(link944,axiom,p944 => p945,file('Problems/names.p',link944)).
fof(into944,plain,p944 => n944,introduced(definition)).
fof(out944,plain,n944 => p944,introduced(definition)).
fof(named944,plain,n944,inference(resolution,[status(thm)],[next943,into944])).
fof(next944,plain,p945,inference(resolution,[status(thm)],[named944,out944,link944])).
fof(link945,axiom,p945 => p946,file('Problems/names.p',link945)).
fof(into945,plain,p945 => n945,introduced(definition)).
fof(out945,plain,n945 => p945,introduced(definition)).
fof(named945,plain,n945,inference(resolution,[status(thm)],[next944,into945])).
fof(next945,plain,p946,inference(resolution,[status(thm)],[named945,out945,link945])).
fof(link946,axiom,p946 => p947,file('Problems/names.p',link946)).
fof(into946,plain,p946 => n946,introduced(definition)).
fof(out946,plain,n946 => p946,introduced(definition)).
fof(named946,plain,n946,inference(resolution,[status(thm)],[next945,into946])).
fof(next946,plain,p947,inference(resolution,[status(thm)],[named946,out946,link946])).
fof(link947,axiom,p947 => p948,file('Problems/names.p',link947)).
fof(into947,plain,p947 => n947,introduced(definition)).
fof(out947,plain,n947 => p947,introduced(definition)).
fof(named947,plain,n947,inference(resolution,[status(thm)],[next946,into947])).
fof(next947,plain,p948,inference(resolution,[status(thm)],[named947,out947,link947])).
fof(link948,axiom,p948 => p949,file('Problems/names.p',link948)).
fof(into948,plain,p948 => n948,introduced(definition)).
fof(out948,plain,n948 => p948,introduced(definition)).
fof(named948,plain,n948,inference(resolution,[status(thm)],[next947,into948])).
fof(next948,plain,p949,inference(resolution,[status(thm)],[named948,out948,link948])).
fof(link949,axiom,p949 => p950,file('Problems/names.p',link949)).
fof(into949,plain,p949 => n949,introduced(definition)).
fof(out949,plain,n949 => p949,introduced(definition)).
fof(named949,plain,n949,inference(resolution,[status(thm)],[next948,into949])).
fof(next949,plain,p950,inference(resolution,[status(thm)],[named949,out949,link949])).
fof(link950,axiom,p950 => p951,file('Problems/names.p',link950)).
fof(into950,plain,p950 => n950,introduced(definition)).
fof(out950,plain,n950 => p950,introduced(definition)).
fof(named950,plain,n950,inference(resolution,[status(thm)],[next949,into950])).
fof(next950,plain,p951,inference(resolution,[status(thm)],[named950,out950,link950])).
fof(link951,axiom,p951 => p952,file('Problems/names.p',link951)).
fof(into951,plain,p951 => n951,introduced(definition)).
fof(out951,plain,n951 => p951,introduced(definition)).
fof(named951,plain,n951,inference(resolution,[status(thm)],[next950,into951])).
fof(next951,plain,p952,inference(resolution,[status(thm)],[named951,out951,link951])).
fof(link952,axiom,p952 => p953,file('Problems/names.p',link952)).
fof(into952,plain,p952 => n952,introduced(definition)).
fof(out952,plain,n952 => p952,introduced(definition)).
fof(named952,plain,n952,inference(resolution,[status(thm)],[next951,into952])).
fof(next952,plain,p953,inference(resolution,[status(thm)],[named952,out952,link952])).
fof(link953,axiom,p953 => p954,file('Problems/names.p',link953)).
fof(into953,plain,p953 => n953,introduced(definition)).
fof(out953,plain,n953 => p953,introduced(definition)).
fof(named953,plain,n953,inference(resolution,[status(thm)],[next952,into953])).
fof(next953,plain,p954,inference(resolution,[status(thm)],[named953,out953,link953])).
fof(link954,axiom,p954 => p955,file('Problems/names.p',link954)).
fof(into954,plain,p954 => n954,introduced(definition)).
fof(out954,plain,n954 => p954,introduced(definition)).
fof(named954,plain,n954,inference(resolution,[status(thm)],[next953,into954])).
fof(next954,plain,p955,inference(resolution,[status(thm)],[named954,out954,link954])).
fof(link955,axiom,p955 => p956,file('Problems/names.p',link955)).
fof(into955,plain,p955 => n955,introduced(definition)).
fof(out955,plain,n955 => p955,introduced(definition)).
fof(named955,plain,n955,inference(resolution,[status(thm)],[next954,into955])).
fof(next955,plain,p956,inference(resolution,[status(thm)],[named955,out955,link955])).
fof(link956,axiom,p956 => p957,file('Problems/names.p',link956)).
fof(into956,plain,p956 => n956,introduced(definition)).
fof(out956,plain,n956 => p956,introduced(definition)).
fof(named956,plain,n956,inference(resolution,[status(thm)],[next955,into956])).
fof(next956,plain,p957,inference(resolution,[status(thm)],[named956,out956,link956])).
fof(link957,axiom,p957 => p958,file('Problems/names.p',link957)).
fof(into957,plain,p957 => n957,introduced(definition)).
fof(out957,plain,n957 => p957,introduced(definition)).
fof(named957,plain,n957,inference(resolution,[status(thm)],[next956,into957])).
fof(next957,plain,p958,inference(resolution,[status(thm)],[named957,out957,link957])).
fof(link958,axiom,p958 => p959,file('Problems/names.p',link958)).
fof(into958,plain,p958 => n958,introduced(definition)).
fof(out958,plain,n958 => p958,introduced(definition)).
fof(named958,plain,n958,inference(resolution,[status(thm)],[next957,into958])).
fof(next958,plain,p959,inference(resolution,[status(thm)],[named958,out958,link958])).
fof(link959,axiom,p959 => p960,file('Problems/names.p',link959)).
fof(into959,plain,p959 => n959,introduced(definition)).
fof(out959,plain,n959 => p959,introduced(definition)).
fof(named959,plain,n959,inference(resolution,[status(thm)],[next958,into959])).
fof(next959,plain,p960,inference(resolution,[status(thm)],[named959,out959,link959])).
fof(link960,axiom,p960 => p961,file('Problems/names.p',link960)).
fof(into960,plain,p960 => n960,introduced(definition)).
fof(out960,plain,n960 => p960,introduced(definition)).
fof(named960,plain,n960,inference(resolution,[status(thm)],[next959,into960])).
fof(next960,plain,p961,inference(resolution,[status(thm)],[named960,out960,link960])).
fof(link961,axiom,p961 => p962,file('Problems/names.p',link961)).
fof(into961,plain,p961 => n961,introduced(definition)).
fof(out961,plain,n961 => p961,introduced(definition)).
fof(named961,plain,n961,inference(resolution,[status(thm)],[next960,into961])).
fof(next961,plain,p962,inference(resolution,[status(thm)],[named961,out961,link961])).
fof(link962,axiom,p962 => p963,file('Problems/names.p',link962)).
fof(into962,plain,p962 => n962,introduced(definition)).
fof(out962,plain,n962 => p962,introduced(definition)).
fof(named962,plain,n962,inference(resolution,[status(thm)],[next961,into962])).
fof(next962,plain,p963,inference(resolution,[status(thm)],[named962,out962,link962])).
fof(link963,axiom,p963 => p964,file('Problems/names.p',link963)).
fof(into963,plain,p963 => n963,introduced(definition)).
fof(out963,plain,n963 => p963,introduced(definition)).
fof(named963,plain,n963,inference(resolution,[status(thm)],[next962,into963])).
fof(next963,plain,p964,inference(resolution,[status(thm)],[named963,out963,link963])).
fof(link964,axiom,p964 => p965,file('Problems/names.p',link964)).
fof(into964,plain,p964 => n964,introduced(definition)).
fof(out964,plain,n964 => p964,introduced(definition)).
fof(named964,plain,n964,inference(resolution,[status(thm)],[next963,into964])).
fof(next964,plain,p965,inference(resolution,[status(thm)],[named964,out964,link964])).
fof(link965,axiom,p965 => p966,file('Problems/names.p',link965)).
fof(into965,plain,p965 => n965,introduced(definition)).
fof(out965,plain,n965 => p965,introduced(definition)).
fof(named965,plain,n965,inference(resolution,[status(thm)],[next964,into965])).
fof(next965,plain,p966,inference(resolution,[status(thm)],[named965,out965,link965])).
fof(link966,axiom,p966 => p967,file('Problems/names.p',link966)).
fof(into966,plain,p966 => n966,introduced(definition)).
fof(out966,plain,n966 => p966,introduced(definition)).
fof(named966,plain,n966,inference(resolution,[status(thm)],[next965,into966])).
fof(next966,plain,p967,inference(resolution,[status(thm)],[named966,out966,link966])).
fof(link967,axiom,p967 => p968,file('Problems/names.p',link967)).
fof(into967,plain,p967 => n967,introduced(definition)).
fof(out967,plain,n967 => p967,introduced(definition)).
fof(named967,plain,n967,inference(resolution,[status(thm)],[next966,into967])).
fof(next967,plain,p968,inference(resolution,[status(thm)],[named967,out967,link967])).
fof(link968,axiom,p968 => p969,file('Problems/names.p',link968)).
fof(into968,plain,p968 => n968,introduced(definition)).
fof(out968,plain,n968 => p968,introduced(definition)).
fof(named968,plain,n968,inference(resolution,[status(thm)],[next967,into968])).
fof(next968,plain,p969,inference(resolution,[status(thm)],[named968,out968,link968])).
fof(link969,axiom,p969 => p970,file('Problems/names.p',link969)).
fof(into969,plain,p969 => n969,introduced(definition)).
fof(out969,plain,n969 => p969,introduced(definition)).
fof(named969,plain,n969,inference(resolution,[status(thm)],[next968,into969])).
fof(next969,plain,p970,inference(resolution,[status(thm)],[named969,out969,link969])).
fof(link970,axiom,p970 => p971,file('Problems/names.p',link970)).
fof(into970,plain,p970 => n970,introduced(definition)).
fof(out970,plain,n970 => p970,introduced(definition)).
fof(named970,plain,n970,inference(resolution,[status(thm)],[next969,into970])).
fof(next970,plain,p971,inference(resolution,[status(thm)],[named970,out970,link970])).
fof(link971,axiom,p971 => p972,file('Problems/names.p',link971)).
fof(into971,plain,p971 => n971,introduced(definition)).
fof(out971,plain,n971 => p971,introduced(definition)).
fof(named971,plain,n971,inference(resolution,[status(thm)],[next970,into971])).
fof(next971,plain,p972,inference(resolution,[status(thm)],[named971,out971,link971])).
fof(link972,axiom,p972 => p973,file('Problems/names.p',link972)).
fof(into972,plain,p972 => n972,introduced(definition)).
fof(out972,plain,n972 => p972,introduced(definition)).
fof(named972,plain,n972,inference(resolution,[status(thm)],[next971,into972])).
fof(next972,plain,p973,inference(resolution,[status(thm)],[named972,out972,link972])).
fof(link973,axiom,p973 => p974,file('Problems/names.p',link973)).
fof(into973,plain,p973 => n973,introduced(definition)).
fof(out973,plain,n973 => p973,introduced(definition)).
fof(named973,plain,n973,inference(resolution,[status(thm)],[next972,into973])).
fof(next973,plain,p974,inference(resolution,[status(thm)],[named973,out973,link973])).
fof(link974,axiom,p974 => p975,file('Problems/names.p',link974)).
fof(into974,plain,p974 => n974,introduced(definition)).
fof(out974,plain,n974 => p974,introduced(definition)).
fof(named974,plain,n974,inference(resolution,[status(thm)],[next973,into974])).
fof(next974,plain,p975,inference(resolution,[status(thm)],[named974,out974,link974])).
fof(link975,axiom,p975 => p976,file('Problems/names.p',link975)).
fof(into975,plain,p975 => n975,introduced(definition)).
fof(out975,plain,n975 => p975,introduced(definition)).
fof(named975,plain,n975,inference(resolution,[status(thm)],[next974,into975])).
fof(next975,plain,p976,inference(resolution,[status(thm)],[named975,out975,link975])).
fof(link976,axiom,p976 => p977,file('Problems/names.p',link976)).
fof(into976,plain,p976 => n976,introduced(definition)).
fof(out976,plain,n976 => p976,introduced(definition)).
fof(named976,plain,n976,inference(resolution,[status(thm)],[next975,into976])).
fof(next976,plain,p977,inference(resolution,[status(thm)],[named976,out976,link976])).
fof(link977,axiom,p977 => p978,file('Problems/names.p',link977)).
fof(into977,plain,p977 => n977,introduced(definition)).
fof(out977,plain,n977 => p977,introduced(definition)).
fof(named977,plain,n977,inference(resolution,[status(thm)],[next976,into977])).
fof(next977,plain,p978,inference(resolution,[status(thm)],[named977,out977,link977])).
fof(link978,axiom,p978 => p979,file('Problems/names.p',link978)).
fof(into978,plain,p978 => n978,introduced(definition)).
fof(out978,plain,n978 => p978,introduced(definition)).
fof(named978,plain,n978,inference(resolution,[status(thm)],[next977,into978])).
fof(next978,plain,p979,inference(resolution,[status(thm)],[named978,out978,link978])).
fof(link979,axiom,p979 => p980,file('Problems/names.p',link979)).
fof(into979,plain,p979 => n979,introduced(definition)).
fof(out979,plain,n979 => p979,introduced(definition)).
fof(named979,plain,n979,inference(resolution,[status(thm)],[next978,into979])).
fof(next979,plain,p980,inference(resolution,[status(thm)],[named979,out979,link979])).
fof(link980,axiom,p980 => p981,file('Problems/names.p',link980)).
fof(into980,plain,p980 => n980,introduced(definition)).
fof(out980,plain,n980 => p980,introduced(definition)).
fof(named980,plain,n980,inference(resolution,[status(thm)],[next979,into980])).
fof(next980,plain,p981,inference(resolution,[status(thm)],[named980,out980,link980])).
fof(link981,axiom,p981 => p982,file('Problems/names.p',link981)).
fof(into981,plain,p981 => n981,introduced(definition)).
fof(out981,plain,n981 => p981,introduced(definition)).
fof(named981,plain,n981,inference(resolution,[status(thm)],[next980,into981])).
fof(next981,plain,p982,inference(resolution,[status(thm)],[named981,out981,link981])).
fof(link982,axiom,p982 => p983,file('Problems/names.p',link982)).
fof(into982,plain,p982 => n982,introduced(definition)).
fof(out982,plain,n982 => p982,introduced(definition)).
fof(named982,plain,n982,inference(resolution,[status(thm)],[next981,into982])).
fof(next982,plain,p983,inference(resolution,[status(thm)],[named982,out982,link982])).
fof(link983,axiom,p983 => p984,file('Problems/names.p',link983)).
fof(into983,plain,p983 => n983,introduced(definition)).
fof(out983,plain,n983 => p983,introduced(definition)).
fof(named983,plain,n983,inference(resolution,[status(thm)],[next982,into983])).
fof(next983,plain,p984,inference(resolution,[status(thm)],[named983,out983,link983])).
fof(link984,axiom,p984 => p985,file('Problems/names.p',link984)).
fof(into984,plain,p984 => n984,introduced(definition)).
fof(out984,plain,n984 => p984,introduced(definition)).
fof(named984,plain,n984,inference(resolution,[status(thm)],[next983,into984])).
fof(next984,plain,p985,inference(resolution,[status(thm)],[named984,out984,link984])).
fof(link985,axiom,p985 => p986,file('Problems/names.p',link985)).
fof(into985,plain,p985 => n985,introduced(definition)).
fof(out985,plain,n985 => p985,introduced(definition)).
fof(named985,plain,n985,inference(resolution,[status(thm)],[next984,into985])).
fof(next985,plain,p986,inference(resolution,[status(thm)],[named985,out985,link985])).
fof(link986,axiom,p986 => p987,file('Problems/names.p',link986)).
fof(into986,plain,p986 => n986,introduced(definition)).
fof(out986,plain,n986 => p986,introduced(definition)).
fof(named986,plain,n986,inference(resolution,[status(thm)],[next985,into986])).
fof(next986,plain,p987,inference(resolution,[status(thm)],[named986,out986,link986])).
fof(link987,axiom,p987 => p988,file('Problems/names.p',link987)).
fof(into987,plain,p987 => n987,introduced(definition)).
fof(out987,plain,n987 => p987,introduced(definition)).
fof(named987,plain,n987,inference(resolution,[status(thm)],[next986,into987])).
fof(next987,plain,p988,inference(resolution,[status(thm)],[named987,out987,link987])).
fof(link988,axiom,p988 => p989,file('Problems/names.p',link988)).
fof(into988,plain,p988 => n988,introduced(definition)).
fof(out988,plain,n988 => p988,introduced(definition)).
fof(named988,plain,n988,inference(resolution,[status(thm)],[next987,into988])).
fof(next988,plain,p989,inference(resolution,[status(thm)],[named988,out988,link988])).
fof(link989,axiom,p989 => p990,file('Problems/names.p',link989)).
fof(into989,plain,p989 => n989,introduced(definition)).
fof(out989,plain,n989 => p989,introduced(definition)).
fof(named989,plain,n989,inference(resolution,[status(thm)],[next988,into989])).
fof(next989,plain,p990,inference(resolution,[status(thm)],[named989,out989,link989])).
fof(link990,axiom,p990 => p991,file('Problems/names.p',link990)).
fof(into990,plain,p990 => n990,introduced(definition)).
fof(out990,plain,n990 => p990,introduced(definition)).
fof(named990,plain,n990,inference(resolution,[status(thm)],[next989,into990])).
fof(next990,plain,p991,inference(resolution,[status(thm)],[named990,out990,link990])).
fof(link991,axiom,p991 => p992,file('Problems/names.p',link991)).
fof(into991,plain,p991 => n991,introduced(definition)).
fof(out991,plain,n991 => p991,introduced(definition)).
fof(named991,plain,n991,inference(resolution,[status(thm)],[next990,into991])).
fof(next991,plain,p992,inference(resolution,[status(thm)],[named991,out991,link991])).
fof(link992,axiom,p992 => p993,file('Problems/names.p',link992)).
fof(into992,plain,p992 => n992,introduced(definition)).
fof(out992,plain,n992 => p992,introduced(definition)).
fof(named992,plain,n992,inference(resolution,[status(thm)],[next991,into992])).
fof(next992,plain,p993,inference(resolution,[status(thm)],[named992,out992,link992])).
fof(link993,axiom,p993 => p994,file('Problems/names.p',link993)).
fof(into993,plain,p993 => n993,introduced(definition)).
fof(out993,plain,n993 => p993,introduced(definition)).
fof(named993,plain,n993,inference(resolution,[status(thm)],[next992,into993])).
fof(next993,plain,p994,inference(resolution,[status(thm)],[named993,out993,link993])).
fof(link994,axiom,p994 => p995,file('Problems/names.p',link994)).
fof(into994,plain,p994 => n994,introduced(definition)).
fof(out994,plain,n994 => p994,introduced(definition)).
fof(named994,plain,n994,inference(resolution,[status(thm)],[next993,into994])).
fof(next994,plain,p995,inference(resolution,[status(thm)],[named994,out994,link994])).
fof(link995,axiom,p995 => p996,file('Problems/names.p',link995)).
fof(into995,plain,p995 => n995,introduced(definition)).
fof(out995,plain,n995 => p995,introduced(definition)).
fof(named995,plain,n995,inference(resolution,[status(thm)],[next994,into995])).
fof(next995,plain,p996,inference(resolution,[status(thm)],[named995,out995,link995])).
fof(link996,axiom,p996 => p997,file('Problems/names.p',link996)).
fof(into996,plain,p996 => n996,introduced(definition)).
fof(out996,plain,n996 => p996,introduced(definition)).
fof(named996,plain,n996,inference(resolution,[status(thm)],[next995,into996])).
fof(next996,plain,p997,inference(resolution,[status(thm)],[named996,out996,link996])).
fof(link997,axiom,p997 => p998,file('Problems/names.p',link997)).
fof(into997,plain,p997 => n997,introduced(definition)).
fof(out997,plain,n997 => p997,introduced(definition)).
fof(named997,plain,n997,inference(resolution,[status(thm)],[next996,into997])).
fof(next997,plain,p998,inference(resolution,[status(thm)],[named997,out997,link997])).
fof(link998,axiom,p998 => p999,file('Problems/names.p',link998)).
fof(into998,plain,p998 => n998,introduced(definition)).
fof(out998,plain,n998 => p998,introduced(definition)).
fof(named998,plain,n998,inference(resolution,[status(thm)],[next997,into998])).
fof(next998,plain,p999,inference(resolution,[status(thm)],[named998,out998,link998])).
fof(link999,axiom,p999 => p1000,file('Problems/names.p',link999)).
fof(into999,plain,p999 => n999,introduced(definition)).
fof(out999,plain,n999 => p999,introduced(definition)).
fof(named999,plain,n999,inference(resolution,[status(thm)],[next998,into999])).
fof(next999,plain,p1000,inference(resolution,[status(thm)],[named999,out999,link999])).
fof(stop,axiom,~p1000,file('Problems/names.p',stop)).
fof(bot,plain,$false,inference(resolution,[status(thm)],[next999,stop])).
