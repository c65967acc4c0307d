/** In each language, three reports of one invented event: a flood has destroyed a town's bridge. */
export const STORIES: Record<string, { event: RegExp[]; articles: string[] }> = {
  es: {
    event: [/puente/, /inundación/],
    articles: [
      'Una inundación destruyó el lunes el puente principal de Valmora y dejó aislada a la mitad del pueblo. La alcaldesa, la Sra. Ruiz, pidió ayuda al Gobierno para levantar un paso provisional. El mercado de quesos se celebrará este año en el patio del colegio.',
      'El puente de Valmora se derrumbó el lunes por una inundación tras tres días de lluvia. Los bomberos llevan alimentos en barca a los vecinos de la otra orilla. Un panadero jubilado recordó que de niño pescaba truchas con su abuelo.',
      'Valmora sigue dividida después de que la inundación del lunes arrastrara su puente principal. Los ingenieros calculan que las obras durarán por lo menos seis meses. El equipo local de fútbol jugará el domingo con una camiseta nueva.',
    ],
  },
  fr: {
    event: [/pont/, /inondation/],
    articles: [
      "Une inondation a détruit lundi le pont principal de Valmore et isolé la moitié du village. La maire, Mme Roux, a demandé l'aide de l'État pour bâtir un passage provisoire. Le marché aux fromages se tiendra cette année dans la cour de l'école.",
      "Le pont de Valmore s'est effondré lundi lors d'une inondation après trois jours de pluie. Les pompiers apportent des vivres en barque aux habitants de l'autre rive. Un boulanger retraité se souvient qu'il pêchait la truite avec son grand-père.",
      "Valmore reste coupée en deux depuis que l'inondation de lundi a emporté son pont principal. Les ingénieurs estiment que les travaux dureront au moins six mois. Le club de football jouera dimanche avec un tout nouveau maillot.",
    ],
  },
  de: {
    event: [/Brücke/, /Hochwasser/],
    articles: [
      'Ein Hochwasser hat am Montag die Brücke von Talmoor zerstört und den halben Ort abgeschnitten. Bürgermeisterin Dr. Weber bat das Land um Hilfe für einen vorläufigen Übergang. Der Käsemarkt findet am 3. Oktober auf dem Hof der Schule statt.',
      'Die Brücke von Talmoor ist am Montag nach drei Tagen Regen im Hochwasser eingestürzt. Die Feuerwehr bringt mit Booten Lebensmittel zu den Anwohnern am anderen Ufer. Ein alter Bäcker erzählte, dass er als Kind mit seinem Großvater Forellen fing.',
      'Talmoor bleibt geteilt, seit das Hochwasser am Montag die einzige Brücke weggerissen hat. Ingenieure rechnen damit, dass die Arbeiten mindestens sechs Monate dauern werden. Der Fußballverein spielt am Sonntag zum ersten Mal in neuen Trikots.',
    ],
  },
  pt: {
    event: [/ponte/, /enchente/],
    articles: [
      'Uma enchente destruiu na segunda-feira a ponte principal de Valmora e isolou metade da cidade. A prefeita, Sra. Lima, pediu ajuda ao governo para erguer uma passagem provisória. A feira de queijos será realizada este ano no pátio da escola.',
      'A ponte de Valmora desabou na segunda-feira durante uma enchente após três dias de chuva. Os bombeiros estão levando alimentos de barco aos moradores da outra margem. Um padeiro aposentado lembrou que pescava trutas com o avô quando era criança.',
      'Valmora continua dividida depois que a enchente de segunda-feira arrastou a sua ponte principal. Os engenheiros calculam que as obras não vão durar menos de seis meses. O time de futebol jogará no domingo com uma camisa nova.',
    ],
  },
  it: {
    event: [/ponte/, /alluvione/],
    articles: [
      "Un'alluvione ha distrutto lunedì il ponte principale di Valmora e ha isolato metà del paese. La sindaca, la dott.ssa Neri, ha chiesto aiuto al governo per un passaggio provvisorio. La fiera dei formaggi si terrà quest'anno nel cortile della scuola.",
      "Il ponte di Valmora è crollato lunedì per un'alluvione dopo tre giorni di pioggia. I vigili del fuoco portano viveri in barca agli abitanti dell'altra riva. Un fornaio in pensione ricorda che da bambino pescava le trote con il nonno.",
      "Valmora resta divisa dopo che l'alluvione di lunedì ha travolto il suo ponte principale. Gli ingegneri stimano che i lavori dureranno non meno di sei mesi. La squadra di calcio giocherà domenica con una maglia nuova.",
    ],
  },
  nl: {
    event: [/brug/, /overstroming/],
    articles: [
      'Een overstroming heeft maandag de brug van Dalmoer verwoest en het halve dorp afgesneden. Burgemeester mevr. De Wit vroeg het Rijk om hulp voor een tijdelijke oversteek. De kaasmarkt wordt dit jaar op het plein van de school gehouden.',
      'De brug van Dalmoer is maandag na drie dagen regen door een overstroming ingestort. De brandweer brengt met boten voedsel naar de bewoners aan de overkant. Een oude bakker vertelde dat hij als kind met zijn opa op forel viste.',
      'Dalmoer blijft in tweeën gedeeld sinds de overstroming van maandag de enige brug wegspoelde. Ingenieurs verwachten dat het werk zeker zes maanden zal gaan duren. De voetbalclub speelt zondag voor het eerst in een nieuw shirt.',
    ],
  },
  ru: {
    event: [/мост/i, /наводнени/i],
    articles: [
      'Наводнение в понедельник разрушило главный мост в Дальногорске и отрезало половину города. Мэр А. С. Иванова попросила у правительства помощи для временной переправы. Сырная ярмарка в этом году пройдёт во дворе местной школы.',
      'Мост в Дальногорске рухнул в понедельник из-за наводнения после трёх дней дождя. Спасатели на лодках доставляют продукты жителям на другом берегу реки. Старый пекарь вспомнил, как в детстве ловил форель вместе с дедом.',
      'Дальногорск остаётся разделённым после того, как наводнение в понедельник снесло главный мост. Инженеры считают, что работы займут не меньше шести месяцев. Футбольная команда в воскресенье впервые выйдет на поле в новой форме.',
    ],
  },
  ar: {
    event: [/جسر/, /فيضان/],
    articles: [
      'دمر الفيضان يوم الاثنين الجسر الرئيسي في بلدة الوادي وعزل نصف سكانها. وطلبت رئيسة البلدية من الحكومة المساعدة في إقامة معبر مؤقت. وسيقام سوق الجبن هذا العام في ساحة المدرسة القديمة.',
      'انهار الجسر في بلدة الوادي يوم الاثنين بسبب الفيضان بعد ثلاثة أيام من المطر. وينقل رجال الإنقاذ الطعام بالقوارب إلى الأهالي على الضفة الأخرى. وتذكر خباز متقاعد أنه كان يصطاد السمك مع جده في طفولته.',
      'ما زالت بلدة الوادي مقسومة بعد أن جرف الفيضان الجسر الرئيسي يوم الاثنين. ويقدر المهندسون أن الأعمال سوف تستغرق ستة أشهر على الأقل. وسيلعب فريق كرة القدم مباراته المقبلة بقميص جديد لأول مرة.',
    ],
  },
  hi: {
    event: [/पुल/, /बाढ़/],
    articles: [
      'सोमवार को बाढ़ ने देवगढ़ का मुख्य पुल तोड़ दिया और आधा कस्बा कट गया। महापौर डॉ. शर्मा ने अस्थायी रास्ते के लिए सरकार से मदद मांगी है। पनीर का मेला इस साल स्कूल के मैदान में लगाया जाएगा।',
      'तीन दिन की बारिश के बाद सोमवार को बाढ़ में देवगढ़ का पुल गिर गया। बचाव दल नावों से दूसरे किनारे के लोगों तक खाना पहुंचा रहे हैं। एक बुजुर्ग हलवाई ने बताया कि वह बचपन में दादा के साथ मछली पकड़ता था।',
      'सोमवार की बाढ़ में मुख्य पुल बह जाने के बाद देवगढ़ दो हिस्सों में बंटा है। इंजीनियरों का अनुमान है कि काम में कम से कम छह महीने लगेंगे। फुटबॉल टीम रविवार को पहली बार नई जर्सी पहनकर खेलेगी।',
    ],
  },
  zh: {
    event: [/桥/, /洪水/],
    articles: [
      '洪水星期一冲毁了青山镇的大桥，半个镇子与外界失去联系。镇长已经请求政府帮助修建一条临时通道。今年的奶酪集市将改在学校的操场上举行。',
      '连续三天大雨之后，青山镇的大桥星期一在洪水中倒塌。消防员正在用小船给对岸的居民运送食物。一位退休的面包师回忆说，他小时候常和爷爷钓鱼。',
      '星期一的洪水冲走大桥以后，青山镇至今仍被分成两半。工程师估计，全部工程至少需要六个月才能完成。当地的足球队周日将第一次穿上新的球衣参加比赛。',
    ],
  },
  ja: {
    event: [/橋/, /洪水/],
    articles: [
      '月曜日の洪水で青山町の橋が壊れ、町の半分が孤立した。町長は仮の通路を作るため、政府に支援を求めた。今年のチーズ市は学校の校庭で開かれる予定だ。',
      '三日間の大雨のあと、青山町の橋が月曜日に洪水で崩れた。消防隊は対岸の住民にボートで食料を運んでいる。引退したパン職人は、子供のころ祖父と釣りをしたと語った。',
      '月曜日の洪水で橋が流されて以来、青山町は二つに分かれたままだ。技術者は工事に少なくとも六か月かかると見ている。地元のサッカーチームは週末、新しいユニフォームで試合に出る。',
    ],
  },
};
