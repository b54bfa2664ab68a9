schema: ${URL:http://127.0.0.1:4000}/graphql
documents: '*.ts'
importExtension: .js
generates:
  generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      strictScalars: true
      scalars:
        DateTime: string
        HandRecord: Record<string, unknown>
