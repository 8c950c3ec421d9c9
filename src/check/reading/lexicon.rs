//! The words that may stand beside an answer without changing it. Any other word counts.

/// Beside anything.
pub(super) const FILLERS: &str = "and the is are was it s they has have only both answer value map & - – — • -> → \
    и а это ответ только оба значение 및 그리고 답 정답 값";
/// Beside a number or an object. Where any word can be the answer, `on` can be one too.
pub(super) const PREPOSITIONS: &str = "in on of to at for with there в во на у из для";
pub(super) const NAME_NOUNS: &str = "name named endpoint имя имена имён имен 이름";
pub(super) const ADDRESS_NOUNS: &str = "ip address addr podip ready адрес готовые 주소 준비된";
/// What a value that is no object's name can be called.
pub(super) const VALUE_NOUNS: &str = "key label selector condition type controller family ip address \
    ключ метк селектор услови тип контроллер семейств адрес \
    키 레이블 라벨 셀렉터 컨디션 조건 타입 컨트롤러 주소 체계";
pub(super) const CLIENT_NOUNS: &str = "client клиент 클라이언트";
pub(super) const PORT_NOUNS: &str = "port targetport containerport nodeport target container \
    порт целевой контейнер 포트 대상 타깃 컨테이너";
pub(super) const NUMBER_NOUNS: &str = "number count total exactly ready replica endpoint address entry entries \
    item time container restart key label № номер число всего ровно штук шт й готовых реплик адрес запис раз \
    контейнер ключ 번 번호 개 개수 총 모두 대 회 레플리카 주소 항목 컨테이너 키";
pub(super) const SECONDS: &str = "s sec second с сек секунд 초";
pub(super) const PERCENT: &str = "% percent процент 퍼센트";
pub(super) const VERSION_NOUNS: &str = "version v server gitversion kubernetes k8s etcd image tag \
    верси сервер 버전 서버 쿠버네티스";
/// A size is asked for roughly, so to say so is no hedge.
pub(super) const SIZE_WORDS: &str = "about around approx approximately roughly ~ ≈ total all size object \
    около примерно приблизительно всего размер объект 약 대략 정도 총 모두 크기 오브젝트";

pub(super) const YES: &str = "yes y true да истина 네 예 응 참 맞습니다 그렇습니다";
pub(super) const NO: &str = "no n false нет ложь 아니요 아니오 아니 아뇨 아닙니다 거짓";

const ENGLISH_ENDINGS: &str = "s es";
const RUSSIAN_ENDINGS: &str = "а у е ы и о я ю ь й ом ем ов ей ой ам ах ами";
/// None that means "or", "more than" or "is it?".
const KOREAN_PARTICLES: &str = "은 는 이 가 만 뿐 을 를 와 과 랑 이랑 하고 의 에 에는 에서 로 으로 들 들은 이고 고 이며 이다 임 요 이요 예요 이에요";

pub(super) fn is_listed(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

pub(super) fn is_filler(word: &str) -> bool {
    is_listed(word, KOREAN_PARTICLES)
        || FILLERS.split_whitespace().any(|own| word == own || ends_in(word, own, KOREAN_PARTICLES))
}

/// In any number and case.
pub(super) fn is_noun(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|stem| is_declined(word, stem) || ends_in(word, stem, ENGLISH_ENDINGS))
}

/// The stem itself, or with a Russian ending or a Korean particle.
pub(super) fn is_declined(word: &str, stem: &str) -> bool {
    word == stem || ends_in(word, stem, RUSSIAN_ENDINGS) || ends_in(word, stem, KOREAN_PARTICLES)
}

fn ends_in(word: &str, stem: &str, endings: &str) -> bool {
    word.strip_prefix(stem).is_some_and(|ending| is_listed(ending, endings))
}
