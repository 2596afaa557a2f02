// What the page says before Python is there to say it.

import { storage } from "../host/storage.js";

const WORDS = {
  en: {
    loading: "Loading…",
    choose: "Pick a game",
    opening: "Starting soon…",
    retry: "Try again",
    details: "Details",
    download: "Part of the game could not be downloaded. Check your connection.",
    stalled: "Loading has stalled. Check your connection.",
    old: "This browser is too old for these games. Use Chrome 112, Firefox 113, Safari 16.4 or newer.",
    file: "This page needs a web server. Run “python -m http.server” in its folder, then open localhost:8000.",
    crashed: "Something went wrong, and the game had to stop.",
  },
  "zh-Hans": {
    loading: "加载中…",
    choose: "先选个游戏",
    opening: "即将开始…",
    retry: "重试",
    details: "详细信息",
    download: "部分游戏文件下载失败，请检查网络连接。",
    stalled: "加载已停滞，请检查网络连接。",
    old: "浏览器版本过旧。请使用 Chrome 112、Firefox 113、Safari 16.4 或更新版本。",
    file: "此页面需要网页服务器。请在其文件夹中运行“python -m http.server”，再打开 localhost:8000。",
    crashed: "出现错误，游戏已停止。",
  },
  "zh-Hant": {
    loading: "載入中…",
    choose: "先選個遊戲",
    opening: "即將開始…",
    retry: "重試",
    details: "詳細資訊",
    download: "部分遊戲檔案下載失敗，請檢查網路連線。",
    stalled: "載入已停滯，請檢查網路連線。",
    old: "瀏覽器版本過舊。請使用 Chrome 112、Firefox 113、Safari 16.4 或更新版本。",
    file: "此頁面需要網頁伺服器。請在其資料夾中執行「python -m http.server」，再開啟 localhost:8000。",
    crashed: "發生錯誤，遊戲已停止。",
  },
  ja: {
    loading: "読み込み中…",
    choose: "ゲームを選ぶ",
    opening: "まもなく開始…",
    retry: "再試行",
    details: "詳細",
    download: "ゲームの一部をダウンロードできませんでした。接続を確認してください。",
    stalled: "読み込みが止まりました。接続を確認してください。",
    old: "ブラウザが古すぎます。Chrome 112、Firefox 113、Safari 16.4 以降をお使いください。",
    file: "このページにはウェブサーバーが必要です。フォルダで「python -m http.server」を実行し、localhost:8000 を開いてください。",
    crashed: "問題が発生したため、ゲームを停止しました。",
  },
};

/** @typedef {keyof typeof WORDS} Language */
/** @typedef {keyof typeof WORDS.en} Phrase */

/**
 * @param {string} tag such as "zh-TW"
 * @returns {Language | undefined}
 */
function match(tag) {
  const [spoken, variant] = tag.toLowerCase().split(/[-_]/);
  if (spoken === "zh") return ["hant", "tw", "hk", "mo"].includes(variant) ? "zh-Hant" : "zh-Hans";
  return spoken === "en" || spoken === "ja" ? spoken : undefined;
}

export const address = () => new URLSearchParams(location.hash.slice(1));

/** As cabinet/saves/settings.py keeps it. */
function savedLanguage() {
  try {
    return String(JSON.parse(String(storage.read("settings"))).data.language);
  } catch {
    return "";
  }
}

const asked = address().get("lang") || savedLanguage();
export const language = (asked ? [asked] : navigator.languages).map(match).find(Boolean) ?? "en";

export const words = WORDS[language];
