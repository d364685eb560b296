import type { Catalogue } from './language.js';

/** The editor's own words, by their English. */
export const editorPhrases: Catalogue<Record<string, string>> = {
  en: {},
  ko: {
    Find: '찾을 내용',
    Replace: '바꿀 내용',
    next: '다음',
    previous: '이전',
    all: '모두 선택',
    'match case': '대소문자 구분',
    regexp: '정규식',
    'by word': '단어 단위',
    replace: '바꾸기',
    'replace all': '모두 바꾸기',
    close: '닫기',
    'Go to line': '줄로 이동',
    go: '이동',
    'current match': '현재 일치 항목',
    'on line': '줄',
    'replaced $ matches': '$개를 바꿨습니다',
    'replaced match on line $': '$번째 줄을 바꿨습니다',
    'Fold line': '접기',
    'Unfold line': '펼치기',
    'folded code': '접힌 코드',
    unfold: '펼치기',
    Completions: '자동 완성',
    'Control character': '제어 문자',
  },
};
