//! How common a character is in the names and comments of Chinese, Japanese and Korean records.
//!
//! The national standards already sort their characters into a common and a rare level. The
//! lists below add surnames, and what names, Go terms and everyday sentences are mostly made of.

use std::collections::HashSet;
use std::sync::LazyLock;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK};

use super::cost;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

const SURNAMES: [&str; 4] = [
    "黑白王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁\
     任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦方邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛邵万钱严武戴孔常古柯聂芮俞\
     时连辜檀党童朴申柳",
    "黑白王李張劉陳楊黃趙吳周徐孫馬朱胡郭何高林羅鄭梁謝宋唐許韓馮鄧曹彭曾蕭田董袁潘蔣蔡余杜葉程蘇魏呂丁沈\
     姚盧姜崔鍾陸汪范金石廖夏方邱江侯洪賴莊游詹簡施柯翁顏戴常古聶俞朴",
    "黒白佐鈴高田伊渡山中小加吉松井木林斎清森池橋阿石前藤後近村遠青坂福太西岡三原竹金和上柴酒工横宮内安大\
     河武依羽張趙本一芝結今平秀呉関仲",
    "흑백김이박최정강조윤장임한오서신권황안송전홍유류고문양손배허남심노하곽성차주우구민나진지엄채원천방공현\
     함변염여추도소석선설마길연위표명기반왕금옥육인맹제모목",
];

const COMMON: [&str; 4] = [
    "的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里\
     用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日\
     棋手胜负目盘局段级赛杯届围弈劫杀活死角边先贴让半第轮决冠军名师老练习注意请变化型形势优劣应该比较很再\
     二三四五六七八九十初业职世界联甲乙队伟华明平文建志海东强杰俊宇浩晓春洁力昊昱廷耀烨睿羊越笑孝泰鹏飞\
     龙云峰卫昌镐乃斌丽芳敏静秀英玉红星光永新思子梓豪嘉欣晨凯翔辰源清",
    "的一是不了在人有我他這個們中來上大為和國地到以說時要就出會可也你對生能而子那得於著下自之年過發後作裡\
     用道行所然家種事成方多經麼去法學如都同現當沒動面起看定天分還進好小部其些主樣理心本前開但因只從想實日\
     棋手勝負目盤局段級賽盃屆圍弈劫殺活死角邊先貼讓半第輪決冠軍名師老練習注意請變化型形勢優劣應該比較很再\
     二三四五六七八九十初業職世界聯隊偉華明平文建志海東強傑俊宇浩曉春潔力昊元均勳峰正立誠銘琬詩淵皓鋐嘉\
     龍雲怡君雅婷淑芬美玲家豪宏冠廷柏翰清源",
    "一二三四五六七八九十初段級局対戦手目勝負半中押番先生徒名人本因坊棋聖王座天元碁囲期第回決定石地死活劫\
     左右上下隅辺打形良悪変化図正解失敗問題練習可能場合時間日年月大小山川田野村井藤木林原島崎谷沢口部子\
     太郎雄夫男裕治光正樹秀策栄寿行明彦宏直紀敬吾伸介也司美里菜咲愛花遼虎丸勲幹芳晃基宮竹尾根力清源思見\
     言出来分自今前後方気",
    "이다의는에을를가하고지한로기서도은사리자대수어인시나정아일그있적것들해으게라만보주제상부전우요면습니\
     입합했었없않좋같내너저여거러려마무문미바비소스안알오와원위음임장조중진치터할함화회흑백돌집승패반불계\
     단급국둑판착점귀변축활호선공덤접초읽분간번연학생님프랭킹결본예배최강왕명세창훈현철재성영민준동석지원\
     환혁규근태희은경숙순용운윤종병형범광남봉빈찬채혜유진",
];

struct Lists {
    surnames: HashSet<char>,
    common: HashSet<char>,
}

static LISTS: LazyLock<[Lists; 4]> = LazyLock::new(|| {
    std::array::from_fn(|language| Lists {
        surnames: SURNAMES[language].chars().collect(),
        common: COMMON[language].chars().collect(),
    })
});

/// Roughly the negative natural logarithm of the character's frequency.
pub fn cost(character: char, language: Language, begins_value: bool) -> f32 {
    let lists = &LISTS[language as usize];
    match character {
        _ if begins_value && lists.surnames.contains(&character) => cost::LEADING_SURNAME,
        _ if lists.surnames.contains(&character) || lists.common.contains(&character) => {
            cost::LISTED
        }
        '\u{3000}'..='\u{3011}' | '，' | '！' | '？' | '：' | '；' | '（' | '）' | '…' => {
            cost::WIDE_PUNCTUATION
        }
        'ぁ'..='ー' if language == Language::Japanese => cost::KANA,
        'ぁ'..='ー' => cost::FOREIGN_KANA,
        '！'..='～' | '■'..='☆' => cost::WIDE_SIGN,
        '\u{ff61}'..='\u{ff9f}' => cost::HALF_WIDTH_KANA,
        '\u{4e00}'..='\u{9fff}' | '가'..='힣' => level_cost(character, language),
        _ => cost::OTHER_SCRIPT,
    }
}

/// The level shows in the bytes that the language's own encoding gives the character.
fn level_cost(character: char, language: Language) -> f32 {
    let charset = match language {
        Language::Simplified => GBK,
        Language::Traditional => BIG5,
        Language::Japanese => EUC_JP,
        Language::Korean => EUC_KR,
    };
    let mut buffer = [0; 4];
    let encoded = charset.encode(character.encode_utf8(&mut buffer)).0;
    let &[lead, trail] = &*encoded else { return cost::OUTSIDE_THE_STANDARD };
    match (language, lead, trail) {
        (Language::Simplified, 0xb0..=0xd7, 0xa1..)
        | (Language::Traditional, 0xa4..=0xc6, _)
        | (Language::Japanese, 0xb0..=0xcf, _) => cost::COMMON_LEVEL,
        (Language::Korean, 0xb0..=0xc8, 0xa1..) => cost::STANDARD_HANGUL,
        (Language::Simplified | Language::Korean, ..=0xa0, _)
        | (Language::Simplified | Language::Korean, _, ..=0xa0) => cost::EXTENSION,
        _ => cost::RARE_LEVEL,
    }
}
