<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.noripan.Noripan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Noripan</name>
  <name xml:lang="ko">놀이판</name>
  <summary>Omok, Go-Stop, the sliding puzzle and number baseball</summary>
  <summary xml:lang="ko">오목, 고스톱, 숫자 퍼즐, 숫자 야구</summary>
  <description>
    <p>
      Four games that Koreans grow up with. Each has exact rules and a coach that says why, and
      every move is saved. It works offline, and omok can also be played over a LAN.
    </p>
    <p xml:lang="ko">
      어릴 때부터 하던 네 가지 놀이를 한곳에 모았습니다. 정확한 규칙과 이유를 알려 주는 훈수가 있고,
      모든 수가 저장됩니다. 인터넷 없이 할 수 있으며 오목은 같은 네트워크의 친구와도 둘 수 있습니다.
    </p>
  </description>
  <launchable type="desktop-id">noripan.desktop</launchable>
  <provides>
    <binary>noripan</binary>
    <binary>noripan-cli</binary>
    <binary>pbrain-noripan</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
