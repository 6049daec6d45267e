name: Frugal 省钱模式
description: The standard agent for far fewer tokens. Tools load on demand and long output is slimmed. 与标准模式能力相同，工具按需加载、长输出自动精简，更省 token。
order: 2
