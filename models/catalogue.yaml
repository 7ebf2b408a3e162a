# What `voicesim models fetch` can download. Each file is checked against its SHA-256.
whisper-tiny:
  kind: whisper
  repo: openai/whisper-tiny
  revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
  licence: Apache-2.0
  files:
    model.safetensors: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
    config.json: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
    generation_config.json: a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
whisper-base:
  kind: whisper
  repo: openai/whisper-base
  revision: e37978b90ca9030d5170a5c07aadb050351a65bb
  licence: Apache-2.0
  files:
    model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
    generation_config.json: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
whisper-base.en:
  kind: whisper
  repo: openai/whisper-base.en
  revision: 911407f4214e0e1d82085af863093ec0b66f9cd6
  licence: Apache-2.0
  files:
    model.safetensors: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
    config.json: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76
    generation_config.json: c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f
    tokenizer.json: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
whisper-small:
  kind: whisper
  repo: openai/whisper-small
  revision: 973afd24965f72e36ca33b3055d56a652f456b4d
  licence: Apache-2.0
  files:
    model.safetensors: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
    config.json: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
    generation_config.json: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
whisper-small.en:
  kind: whisper
  repo: openai/whisper-small.en
  revision: e8727524f962ee844a7319d92be39ac1bd25655a
  licence: Apache-2.0
  files:
    model.safetensors: 6014ac49b506df900f66f4aca6b0801eed7245594ace97bcaf73e0ae5b863066
    config.json: 3441094addfb2a31ef62ea117e95bd6e437bbad8e93d3697fe420a4a6d3603a5
    generation_config.json: aad4e18c0fb1d063c5b38b4080cec3c4c8cdfff95e1de4797013470654a5a72a
    tokenizer.json: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
smollm2-135m:
  kind: llama
  repo: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  licence: Apache-2.0
  quantization: Q8_0
  files:
    model.safetensors: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
    config.json: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
    tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
    tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
smollm2-360m:
  kind: llama
  repo: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  licence: Apache-2.0
  quantization: Q8_0
  files:
    model.safetensors: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
    config.json: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
    tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
    tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
smollm2-1.7b:
  kind: llama
  repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  licence: Apache-2.0
  quantization: Q4_0
  files:
    model.safetensors: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
    config.json: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
    tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
    tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
minilm:
  kind: plain
  repo: Xenova/all-MiniLM-L6-v2
  revision: 751bff37182d3f1213fa05d7196b954e230abad9
  licence: Apache-2.0
  files:
    onnx/model_quantized.onnx: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    tokenizer.json: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0
kristin:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_US/kristin/medium/en_US-kristin-medium.onnx: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4
    en/en_US/kristin/medium/en_US-kristin-medium.onnx.json: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c
ljspeech:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
john:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_US/john/medium/en_US-john-medium.onnx: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    en/en_US/john/medium/en_US-john-medium.onnx.json: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
norman:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_US/norman/medium/en_US-norman-medium.onnx: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71
    en/en_US/norman/medium/en_US-norman-medium.onnx.json: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d
bryce:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_US/bryce/medium/en_US-bryce-medium.onnx: dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1
    en/en_US/bryce/medium/en_US-bryce-medium.onnx.json: 7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
cori:
  kind: plain
  repo: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  licence: MIT; public-domain recordings
  files:
    en/en_GB/cori/high/en_GB-cori-high.onnx: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    en/en_GB/cori/high/en_GB-cori-high.onnx.json: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
